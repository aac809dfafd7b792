#pragma once

#include "core/lesson/lesson.h"

namespace motionlab {

// The names and ids in a lesson's files that refer to nothing, as far as that shows without running it.
std::vector<Problem> brokenReferences(const Lesson& lesson);

} // namespace motionlab
