#pragma once

#include "core/lesson/lesson.h"

namespace motionlab {

// Holds each part of an exercise to its own checks: the worked answer passes them, and the rule that the
// learner starts from does not. A reason is quoted in the language given.
std::vector<Problem> verifyExercise(const SharedLesson& lesson, std::string_view languageCode);

} // namespace motionlab
