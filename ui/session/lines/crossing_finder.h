#pragma once

#include "core/math/crossings.h"
#include "ui/session/jobs/job.h"
#include "ui/session/lines/line_patch.h"

#include <QObject>

namespace motionlab {

// Keeps the crossings of a set of lines up to date. A change to a few lines costs only their own
// crossings; a long search runs in the background, where it can be cancelled.
class CrossingFinder : public QObject {
    Q_OBJECT
public:
    enum class State { Complete, Searching, Cancelled, TooMany };

    static constexpr std::size_t mostShown = 1'000'000;
    // Up to this many lines cannot have enough crossings to be worth a job.
    static constexpr std::size_t mostLinesSearchedAtOnce = 400;

    [[nodiscard]] State state() const { return state_; }
    // Empty unless complete.
    [[nodiscard]] const std::vector<Crossing>& crossings() const { return crossings_; }
    [[nodiscard]] int percentDone() const { return percent_; }
    // Goes up whenever the list is replaced as a whole.
    [[nodiscard]] int revision() const { return revision_; }

    // Starts afresh.
    void search(SharedLines lines);
    // `patch` leads from the lines that it had to these.
    void follow(SharedLines lines, const LinePatch& patch);
    void cancel();
    void waitUntilDone();

signals:
    void changed();
    void progressed();

private:
    void collect(const SharedLines& searched, Crossings found);
    void accept(Crossings result);
    void update(const LinePatch& patch);

    SharedLines lines_ = std::make_shared<const Lines>();
    std::vector<Crossing> crossings_;
    std::unique_ptr<Job> job_;
    State state_ = State::Complete;
    int percent_ = 0;
    int revision_ = 0;
};

} // namespace motionlab
