#pragma once

#include "core/lesson/lesson.h"

#include <QStringList>

namespace motionlab {

// Everything that is wrong with a lesson or an exercise, each as "FILE:LINE: what".
QStringList mistakesIn(const SharedLesson& lesson);

} // namespace motionlab
