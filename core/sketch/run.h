#pragma once

#include "core/sketch/machine.h"
#include "core/sketch/packed_pixels.h"

#include <deque>

namespace motionlab::sketch {

// One text of a sketch, ready to run.
struct Version {
    Machine unstarted;
    // After setup().
    Machine start;

    // A problem may come from compiling or from setup().
    static Result<std::shared_ptr<const Version>> of(Source source, const Setup& setup);
    [[nodiscard]] const Program& program() const { return *start.program(); }
};

using SharedVersion = std::shared_ptr<const Version>;

struct Printed {
    int frame = 0;
    std::string text;
    std::optional<Problem> note;
};

// A sketch's machine and its past. It keeps each frame's input, and copies of the machine, spaced by the work
// between them. Any other frame is replayed from the copy before it, so going back is exact.
class Run {
public:
    // Past the first, the oldest frames go. Past the second, the copies are spaced more widely.
    static constexpr int mostFrames = 40'000;
    static constexpr std::size_t mostBytes = std::size_t{128} << 20;

    explicit Run(SharedVersion version);

    [[nodiscard]] const Machine& machine() const { return now_.machine; }
    // The one that ran the present frame.
    [[nodiscard]] const SharedVersion& version() const { return now_.version; }
    [[nodiscard]] int frame() const { return machine().frame(); }
    [[nodiscard]] int firstFrame() const { return origin() == 0 ? 0 : origin() + 1; }
    [[nodiscard]] int lastFrame() const { return origin() + static_cast<int>(moments_.size()) - 1; }
    [[nodiscard]] const Input& inputOf(int frame) const { return momentOf(frame).input; }
    [[nodiscard]] bool wasEditedAt(int frame) const { return momentOf(frame).edited; }
    // The machine from which the present frame ran. At frame 0, nothing has run in it.
    [[nodiscard]] const Machine& previous() const;
    // What was drawn since the canvas was last covered, and is only pixels by now. The newest is last.
    [[nodiscard]] const std::deque<drawing::Drawing>& flattened() const { return now_.flattened; }
    [[nodiscard]] const std::deque<Printed>& printed() const { return printed_; }
    // By the last frame that failed.
    [[nodiscard]] const std::string& printedInVain() const { return printedInVain_; }
    // Goes up whenever kept frames are rewritten.
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] std::size_t bytes() const;

    // These drop any frames after the present one. If they fail, the present frame is as it was.
    std::optional<Problem> advance(const Input& input, bool keepsPrevious = false);
    // Runs the present frame again as that version. It gives whether the state could be kept; if not, the run
    // has started afresh. Edits at one frame all set out from the state before the first of them.
    Result<bool> edit(const SharedVersion& version, double workShare = 1);
    void endEditing() { beforeEditing_.reset(); }
    // The frame of the edits since endEditing().
    [[nodiscard]] std::optional<int> editedFrame() const;

    void seek(int frame);

    // From now on, the numbers at these paths are kept for each frame that runs.
    void watch(const std::vector<std::string>& paths);
    // Works out those of a stretch of frames, as far as that is quick.
    void recall(int from, int to);
    // NaN where there is none.
    [[nodiscard]] std::vector<double> series(const std::string& path, int from, int to) const;

private:
    struct Moment {
        Input input;
        // Of all frames so far.
        double work = 0;
        bool edited = false;
        // One for each watched path, or none if they are not known.
        std::vector<double> watched;
    };
    struct Point {
        Machine machine;
        SharedVersion version;
        std::deque<drawing::Drawing> flattened;
        std::size_t flattenedCommands = 0;

        std::optional<Problem> step(const Input& input);
    };
    // What the frame after its own runs from.
    struct Keyframe {
        Machine machine;
        SharedVersion version;
        // If so, the machine is without them.
        std::optional<PackedPixels> pixels;
        std::size_t bytes = 0;
    };

    [[nodiscard]] int origin() const { return keyframes_.front().machine.frame(); }
    [[nodiscard]] const Moment& momentOf(int frame) const;
    [[nodiscard]] std::size_t keyframeBefore(int frame) const;
    [[nodiscard]] Point pointBefore(int frame, bool mayUsePresent) const;
    void record(const Input& input);
    void observe(const Machine& machine);
    void keep(const Machine& machine, const SharedVersion& version);
    void weigh(std::size_t index);
    void remove(std::size_t index);
    void dropAfter(int frame);
    void shrink();

    Point now_;
    mutable std::optional<Machine> previous_;
    std::optional<Keyframe> beforeEditing_;
    std::deque<Keyframe> keyframes_;
    std::deque<Moment> moments_;
    std::deque<Printed> printed_;
    std::string printedInVain_;
    std::vector<std::string> watched_;
    std::size_t keyframeBytes_ = 0;
    std::size_t printedBytes_ = 0;
    // The work between copies. It starts at a few milliseconds.
    double spacing_ = 2e6;
    int revision_ = 0;
};

} // namespace motionlab::sketch
