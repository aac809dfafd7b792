#pragma once

#include "core/lesson/lesson.h"

#include <QStringList>

namespace motionlab {

// Everything that is wrong with a lesson or an exercise. A step with a sketch needs Qt's fonts.
std::vector<Problem> problemsIn(const SharedLesson& lesson);
// Each as "FILE:LINE: what".
QStringList mistakesIn(const SharedLesson& lesson);

} // namespace motionlab
