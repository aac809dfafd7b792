#pragma once

#include "ui/session/player/clock.h"

namespace motionlab {

// Turns the clock's ticks into frames, so that a run keeps its pace however the ticks fall.
class Pacer {
public:
    explicit Pacer(Clock& clock) : clock_(clock) {}

    // A pace that is already under way carries on as it is.
    void start(double framesPerSecond, double speed);
    // The time until the next start owes no frames.
    void stop();
    [[nodiscard]] bool isRunning() const { return clock_.holder == this && clock_.isRunning(); }
    // The frames that have fallen due since the last call.
    [[nodiscard]] int takeFrames();
    [[nodiscard]] std::chrono::nanoseconds now() const { return clock_.now(); }

private:
    Clock& clock_;
    double framesPerSecond_ = 0;
    double mostOwed_ = 0;
    double owed_ = 0;
    std::chrono::nanoseconds lastTick_{};
};

} // namespace motionlab
