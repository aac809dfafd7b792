#pragma once

#include "ui/session/player/player.h"

namespace motionlab {

// Stands in for the mouse. Keys cannot make a flick of the wrist, so a throw is aimed first, and then
// handed to the rule as one frame's movement just before the release.
class KeyboardPointer {
public:
    explicit KeyboardPointer(Player& player) : player_(player) {}

    // Until it has been moved it rests on the ball, so that Enter alone picks that up.
    [[nodiscard]] Vec2 position() const;
    [[nodiscard]] bool isPressed() const { return pressed_; }
    [[nodiscard]] Vec2 aim() const { return aim_; }

    void moveTo(Vec2 position);
    void aimBy(Vec2 change) { aim_ += change; }
    void press();
    void release();
    // Lets go without throwing.
    void cancel();

private:
    Player& player_;
    std::optional<Vec2> position_;
    Vec2 aim_;
    bool pressed_ = false;
};

} // namespace motionlab
