#pragma once

#include "ui/session/player/clock.h"

namespace motionlab::test {

class FakeClock : public Clock {
public:
    void start(std::chrono::milliseconds interval) override { interval_ = interval; }
    void stop() override { interval_ = {}; }
    [[nodiscard]] bool isRunning() const override { return interval_.count() > 0; }
    [[nodiscard]] std::chrono::nanoseconds now() const override { return now_; }

    // Lets that much time pass before one tick, as on a machine that has fallen behind.
    void jump(std::chrono::nanoseconds time) {
        now_ += time;
        if (isRunning())
            emit tick();
    }

    // Lets the time of that many frames pass, with a tick for each.
    void runFrames(int frames, int framesPerSecond = 30) {
        for (int i = 0; i < frames; ++i)
            jump(std::chrono::nanoseconds(1'000'000'000 / framesPerSecond));
    }

private:
    std::chrono::milliseconds interval_{};
    std::chrono::nanoseconds now_{};
};

} // namespace motionlab::test
