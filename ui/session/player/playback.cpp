#include "ui/session/player/playback.h"

#include <algorithm>

namespace motionlab {

Playback::Playback(Clock& clock) : pacer_(clock) {
    connect(&clock, &Clock::tick, this, &Playback::tick);
}

void Playback::togglePlaying() {
    isPlaying() && !hasDraft() ? pause() : play();
}

void Playback::setSpeed(double speed) {
    speed_ = std::clamp(speed, slowest, fastest);
    syncClock();
    emit playbackChanged();
}

void Playback::setSuspended(bool suspended) {
    suspended_ = suspended;
    syncClock();
    emit suspensionChanged();
}

void Playback::runDraftSoon() {
    // Longer than the gap between two keys, for most people.
    constexpr std::chrono::milliseconds typingPause(700);
    draftDue_ = pacer_.now() + typingPause;
    syncClock();
}

void Playback::syncClock() {
    if (!suspended_ && isOnShow() && (hasDraft() ? draftDue_.has_value() : isPlaying() && hasFramesToRun()))
        pacer_.start(frames().perSecond, speed_);
    else
        pacer_.stop();
}

void Playback::tick() {
    if (!pacer_.isRunning())
        return;
    if (!hasDraft()) {
        if (const int count = pacer_.takeFrames(); count > 0)
            playFrames(count);
    } else if (draftDue_ && pacer_.now() >= *draftDue_) {
        runDraft();
    }
}

} // namespace motionlab
