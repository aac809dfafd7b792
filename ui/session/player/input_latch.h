#pragma once

#include "core/rule/value.h"

namespace motionlab {

// Turns events that come at any time into one input for each frame.
class InputLatch {
public:
    void move(Vec2 position) { live_.mouse = position; }
    void set(bool rule::Input::*button, bool down);
    void reset(Vec2 position);

    [[nodiscard]] const rule::Input& live() const { return live_; }
    // The next frame's input. A new press is in it even if it has already ended, at the place where it began.
    [[nodiscard]] rule::Input next() const;
    void frameDone() { pressed_ = {}; }

private:
    rule::Input live_;
    rule::Input pressed_;
};

} // namespace motionlab
