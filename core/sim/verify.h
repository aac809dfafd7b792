#pragma once

#include "core/sim/activity.h"

namespace motionlab {

using StepCheck = std::function<std::vector<Problem>(const Activity&)>;

// Runs every step and holds it to what the lesson says of it: its names and texts exist, its controls and
// handles fit its rule, its try is unmet until solved, its marked answer is what happens, its mistake really
// breaks, and its facts are true. The core knows nothing of shapes, so `alsoCheck` is for those.
std::vector<Problem> verifyLesson(const SharedLesson& lesson, const StepCheck& alsoCheck = {});

} // namespace motionlab
