#include "ui/session/lines/crossing_finder.h"

#include <atomic>
#include <future>

namespace motionlab {
namespace {

// Up to this many lines cannot have enough crossings to be worth a thread.
constexpr std::size_t mostLinesSearchedAtOnce = 400;
constexpr std::size_t mostLinesFollowed = 16;

bool isSmallChange(const LinePatch& patch, const Lines& before) {
    return patch.inserted.size() <= mostLinesFollowed && patch.keepsNumbers(before.size());
}

} // namespace

struct CrossingFinder::Job {
    SharedLines lines;
    std::atomic<bool> cancelled = false;
    std::atomic<bool> ended = false;
    // Last, so that it waits for the thread before the rest goes.
    std::future<Crossings> result;

    ~Job() { cancelled = true; }
};

CrossingFinder::CrossingFinder() : lines_(std::make_shared<const Lines>()) {}

CrossingFinder::~CrossingFinder() = default;

void CrossingFinder::search(SharedLines lines) {
    job_.reset();
    lines_ = std::move(lines);
    if (lines_->size() <= mostLinesSearchedAtOnce) {
        accept(findCrossings(*lines_));
        emit changed();
        return;
    }

    crossings_.clear();
    state_ = State::Searching;
    percent_ = 0;
    ++revision_;
    job_ = std::make_unique<Job>();
    job_->lines = lines_;
    job_->result = std::async(std::launch::async, [this, job = job_.get()] {
        int reported = 0;
        const auto progress = [&](double share) {
            const int percent = static_cast<int>(share * 100);
            if (std::exchange(reported, percent) != percent) {
                QMetaObject::invokeMethod(this, [this, percent] {
                    percent_ = percent;
                    emit progressed();
                });
            }
            return !job->cancelled;
        };
        Crossings found = findCrossings(*job->lines, {mostShown, progress});
        job->ended = true;
        QMetaObject::invokeMethod(this, [this] {
            if (job_ && job_->ended)
                collect();
        });
        return found;
    });
    // Most searches are over so soon that showing their progress would only flicker.
    if (job_->result.wait_for(std::chrono::milliseconds(30)) == std::future_status::ready)
        collect();
    else
        emit changed();
}

void CrossingFinder::follow(SharedLines lines, const LinePatch& patch) {
    if (!isSmallChange(patch, *lines_)) {
        search(std::move(lines));
        return;
    }
    lines_ = std::move(lines);
    if (state_ == State::Complete) {
        update(patch);
        emit changed();
    }
}

void CrossingFinder::cancel() {
    if (!job_)
        return;
    job_.reset();
    state_ = State::Cancelled;
    emit changed();
}

void CrossingFinder::waitUntilDone() {
    while (job_)
        collect();
}

void CrossingFinder::collect() {
    const std::unique_ptr<Job> job = std::move(job_);
    accept(job->result.get());
    // The user may have gone on editing meanwhile.
    if (state_ == State::Complete && job->lines != lines_) {
        const LinePatch patch = LinePatch::between(*job->lines, *lines_);
        if (!isSmallChange(patch, *job->lines)) {
            search(lines_);
            return;
        }
        update(patch);
    }
    emit changed();
}

void CrossingFinder::accept(Crossings result) {
    const bool complete = result.outcome == Crossings::Outcome::Complete;
    crossings_ = complete ? std::move(result.found) : std::vector<Crossing>();
    state_ = complete ? State::Complete : State::TooMany;
    ++revision_;
}

void CrossingFinder::update(const LinePatch& patch) {
    for (const LinePatch::Row& row : patch.inserted)
        updateCrossings(crossings_, *lines_, row.index);
    if (crossings_.size() > mostShown)
        accept({{}, Crossings::Outcome::TooMany});
}

} // namespace motionlab
