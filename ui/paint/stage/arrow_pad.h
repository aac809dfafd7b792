#pragma once

#include "ui/paint/canvas/canvas.h"

#include <algorithm>

namespace motionlab {

// The arrow keys for a touch board: a round pad in the stage's corner. One finger between two arrows
// holds both.
class ArrowPad {
public:
    ArrowPad(const Viewport& viewport, double unit);

    [[nodiscard]] bool contains(QPointF position) const;
    // The keys that a finger there holds, even if it has slid off the pad.
    [[nodiscard]] rule::Input keysAt(QPointF position) const;
    void paint(Canvas& canvas, const rule::Input& held) const;

private:
    double radius_;
    QPointF centre_;
};

struct ArrowKey {
    Qt::Key key;
    bool rule::Input::*input;
    Vec2 direction;
};

inline constexpr std::array<ArrowKey, 4> arrowKeys{{
    {Qt::Key_Left, &rule::Input::keyLeft, {-1, 0}},
    {Qt::Key_Right, &rule::Input::keyRight, {1, 0}},
    {Qt::Key_Up, &rule::Input::keyUp, {0, -1}},
    {Qt::Key_Down, &rule::Input::keyDown, {0, 1}},
}};

inline const ArrowKey* arrowOf(int key) {
    const auto found = std::ranges::find(arrowKeys, static_cast<Qt::Key>(key), &ArrowKey::key);
    return found == arrowKeys.end() ? nullptr : &*found;
}

} // namespace motionlab
