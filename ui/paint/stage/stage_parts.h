#pragma once

#include "ui/paint/shapes/shape_formulas.h"
#include "ui/session/player/player.h"

// What is on a player's stage just now.
namespace motionlab {

Subject subjectOf(const Player& player);

// The step's view, or else the stage, with room around it if it has walls to show.
Box framingOf(const Player& player);

struct PlacedHandle {
    // Among the lesson's handles.
    int index = 0;
    const Handle* handle = nullptr;
    Vec2 at;
};

std::vector<PlacedHandle> placedHandles(const Player& player);
std::optional<PlacedHandle> placedHandle(const Player& player, int index);
// The nearest that is within `reach`.
std::optional<PlacedHandle> handleNear(const Player& player, Vec2 point, double reach);

} // namespace motionlab
