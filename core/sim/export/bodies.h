#pragma once

#include "core/sim/activity.h"

namespace motionlab::exporting {

// The few drawing calls that show a step's bodies, written in the rule language.
struct Picture {
    // For setup(), and for each frame.
    std::string preparing;
    std::string drawing;
    // What those call: for each function's name, the sketch's own call, with %1 for the first argument.
    std::map<std::string, std::string, std::less<>> patterns;
    // Those functions, which do nothing.
    std::string functions;
    // For a step that shows a small part of the plane, from the stage's units to the canvas's pixels.
    double zoom = 1;
    Vec2 corner;
};

Picture pictureOf(const Activity& activity, const LessonText& words, bool java);

} // namespace motionlab::exporting
