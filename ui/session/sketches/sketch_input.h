#pragma once

#include "core/sketch/input.h"

namespace motionlab {

// What the user is doing to a sketch. A press shorter than a frame lasts until a frame has seen it.
class SketchInput {
public:
    explicit SketchInput(Vec2 pointer = {}) : live_{pointer} {}

    void move(Vec2 position) { live_.mouse = position; }
    void setButton(sketch::Input::Button button);
    void turnWheel(int notches) { unseen_.wheel += notches; }
    void setKey(const sketch::Key& key, bool down);
    void releaseKeys() { live_.keys.clear(); }
    void operate(sketch::Input::Control control);

    [[nodiscard]] sketch::Input next() const;
    // Whether it is more than a pointer that hovers.
    [[nodiscard]] bool isSteering() const { return next() != sketch::Input{live_.mouse}; }
    void frameDone() { unseen_ = {}; }

private:
    sketch::Input live_;
    sketch::Input unseen_;
};

// A hand that wanders over the canvas and presses now and then, for a sketch that nobody is working.
sketch::Input wanderingInput(int frame, Vec2 size, bool withKeys);

} // namespace motionlab
