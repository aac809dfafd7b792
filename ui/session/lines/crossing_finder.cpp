#include "ui/session/lines/crossing_finder.h"

namespace motionlab {
namespace {

constexpr std::size_t mostLinesFollowed = 16;

bool isSmallChange(const LinePatch& patch, const Lines& before) {
    return patch.inserted.size() <= mostLinesFollowed && patch.keepsNumbers(before.size());
}

} // namespace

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
    job_ = std::make_unique<Job>(
        [this, lines = lines_, sliced = std::make_shared<SlicedSearch>(*lines_, mostShown)] {
            if (std::optional<Crossings> found = sliced->advance())
                return Job::Step{true, [this, lines, all = std::move(*found)]() mutable {
                                     collect(lines, std::move(all));
                                 }};
            return Job::Step{false, [this, percent = qRound(100 * sliced->share())] {
                                 if (std::exchange(percent_, percent) != percent)
                                     emit progressed();
                             }};
        });
    // Most searches are over so soon that showing their progress would only flicker.
    job_->wait(QDeadlineTimer(30));
    if (job_)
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
        job_->wait();
}

void CrossingFinder::collect(const SharedLines& searched, Crossings found) {
    job_.reset();
    accept(std::move(found));
    // The user may have gone on editing meanwhile.
    if (state_ == State::Complete && searched != lines_) {
        const LinePatch patch = LinePatch::between(*searched, *lines_);
        if (!isSmallChange(patch, *searched)) {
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
