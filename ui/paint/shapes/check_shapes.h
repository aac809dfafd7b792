#pragma once

#include "core/sim/activity.h"

namespace motionlab {

// The mistakes in the lesson's shapes, by file and line. Formulas are checked for those that the
// activity's step shows, against its rule.
std::vector<Problem> checkShapes(const Activity& activity);

} // namespace motionlab
