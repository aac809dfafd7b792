#pragma once

#include "core/sim/activity.h"

namespace motionlab {

// Does what the script says. A frame that fails ends it early and is left in the activity's fault();
// the problem returned is a gesture that makes no sense here, or the one at which its work passed the limit.
std::optional<Problem> perform(const Script& script, Activity& activity);

} // namespace motionlab
