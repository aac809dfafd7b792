#pragma once

#include "ui/session/lines/line_selection.h"

#include <QString>

#include <functional>

namespace motionlab {

// One thing that a point could be tied to, or a line be kept parallel to, or a way to set either free.
struct TieChoice {
    QString text;
    std::function<void(Lines&)> apply;
    // Whether it suggests itself: the point is just there, or is tied already.
    bool isAtHand = false;
};

// The nearest first. None of them makes a point depend on itself.
std::vector<TieChoice> tieChoices(const Lines& lines, LinePart part);

} // namespace motionlab
