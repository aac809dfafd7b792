#pragma once

#include "core/lesson/lesson.h"

namespace motionlab {

// Runs every step and holds it to what the lesson says of it: its texts exist, its controls and handles
// fit its rule, its try is unmet until solved, its marked answer is what happens, its mistake really
// breaks, and its facts are true. Shapes are checked by the scenes that paint them.
std::vector<Problem> verifyLesson(const SharedLesson& lesson);

} // namespace motionlab
