#include "ui/session/player/input_latch.h"

#include <array>

namespace motionlab {
namespace {

constexpr std::array latchedButtons{&rule::Input::mousePressed, &rule::Input::keyLeft, &rule::Input::keyRight,
                                    &rule::Input::keyUp, &rule::Input::keyDown};

} // namespace

void InputLatch::set(bool rule::Input::*button, bool down) {
    if (down && !(live_.*button)) {
        pressed_.*button = true;
        if (button == &rule::Input::mousePressed)
            pressed_.mouse = live_.mouse;
    }
    live_.*button = down;
}

void InputLatch::reset(Vec2 position) {
    live_ = {position};
    pressed_ = {};
}

rule::Input InputLatch::next() const {
    rule::Input input = live_;
    for (const auto button : latchedButtons)
        input.*button = input.*button || pressed_.*button;
    if (pressed_.mousePressed)
        input.mouse = pressed_.mouse;
    return input;
}

} // namespace motionlab
