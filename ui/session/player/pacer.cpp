#include "ui/session/player/pacer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace motionlab {

void Pacer::start(double framesPerSecond, double speed) {
    if (isRunning() && framesPerSecond_ == framesPerSecond * speed)
        return;
    clock_.holder = this;
    framesPerSecond_ = framesPerSecond * speed;
    // After a stall the run falls behind the clock, instead of freezing the window to catch up.
    mostOwed_ = 4 * std::max(speed, 1.0);
    owed_ = 0;
    lastTick_ = now();
    // Ticking at twice the frame rate keeps the frames evenly spaced.
    clock_.start(std::chrono::milliseconds(std::max(std::lround(500 / framesPerSecond_), 8L)));
}

void Pacer::stop() {
    if (clock_.holder == this)
        clock_.stop();
}

int Pacer::takeFrames() {
    const std::chrono::nanoseconds time = now();
    const double seconds = std::chrono::duration<double>(time - std::exchange(lastTick_, time)).count();
    owed_ = std::min(owed_ + seconds * framesPerSecond_, mostOwed_);
    // A tick that comes a hair early still counts.
    const auto frames = static_cast<int>(owed_ + 0.01);
    owed_ -= frames;
    return frames;
}

} // namespace motionlab
