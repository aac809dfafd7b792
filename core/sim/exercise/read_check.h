#pragma once

#include "core/sim/exercise/exercise.h"

namespace motionlab {

// `section` already has the [exercise] section's lines ahead of its own.
Result<Check> readCheck(const Task& task, Section section);

} // namespace motionlab
