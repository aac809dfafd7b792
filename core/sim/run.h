#pragma once

#include "core/lesson/lesson.h"
#include "core/sim/formulas.h"

#include <deque>
#include <functional>

namespace motionlab {

struct BodyState {
    Vec2 at;
    Vec2 velocity;
    double radius = 0;
};

// What is kept of every frame, for trails, graphs and the timeline's marks.
struct Moment {
    // The input of the frame that led here.
    rule::Input input;
    std::optional<BodyState> body;
    bool bounced = false;
    // A slider, handle, line or the rule was changed here.
    bool changed = false;
    rule::SharedProgram program;
    std::vector<double> columns;
};

// A machine and its past. It keeps each frame's input, and a copy of the machine every few frames and
// after every change; any other frame is replayed from the copy before it, so going back is exact.
class Run {
public:
    // Past either limit, the oldest frames go.
    static constexpr int mostFrames = 40'000;
    static constexpr std::size_t mostBytes = std::size_t{72} << 20;

    Run(rule::Machine start, SharedLesson lesson);

    [[nodiscard]] const rule::Machine& machine() const { return machine_; }
    [[nodiscard]] int frame() const { return machine_.frame(); }
    [[nodiscard]] int firstFrame() const { return keyframes_.front().machine.frame(); }
    [[nodiscard]] int lastFrame() const { return firstFrame() + static_cast<int>(moments_.size()) - 1; }

    // These two drop any frames after the present one. If they fail, nothing has changed.
    std::optional<Problem> advance(const rule::Input& input);
    std::optional<Problem> change(const std::function<std::optional<Problem>(rule::Machine&)>& apply);

    // Frames outside the kept ones are taken as the nearest kept one, here and below.
    void seek(int frame);
    [[nodiscard]] rule::Machine machineAt(int frame) const;
    [[nodiscard]] const Moment& moment(int frame) const;
    // One of the program's columns for the kept frames from `from` to `to`, NaN where the rule lacked it.
    [[nodiscard]] std::vector<double> series(std::string_view column, int from, int to) const;
    // The machine one frame ago. With moment(frame()).input, it traces the frame just run.
    [[nodiscard]] const rule::Machine* previous() const { return previous_ ? &*previous_ : nullptr; }
    [[nodiscard]] std::optional<BodyState> bodyOf(const rule::Machine& machine) const;

    // Goes up whenever frames that were kept are rewritten, but not when frames are only added or aged out.
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    // Drops the oldest frames, but never the present one.
    void shrinkTo(std::size_t limit);

private:
    struct Keyframe {
        rule::Machine machine;
        std::size_t bytes = 0;
    };

    [[nodiscard]] Moment observe() const;
    void record();
    void keep();
    void dropAfter(int frame);
    [[nodiscard]] const Keyframe& keyframeFor(int frame) const;

    SharedLesson lesson_;
    Formulas formulas_;
    rule::Machine machine_;
    std::optional<rule::Machine> previous_;
    std::deque<Keyframe> keyframes_;
    std::deque<Moment> moments_;
    std::size_t bytes_ = 0;
    int revision_ = 0;
};

} // namespace motionlab
