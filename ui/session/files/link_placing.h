#pragma once

#include "ui/session/files/plan.h"

// Finds a place for what a link brings, so that it takes the place of none of the user's own work. A board
// becomes one more board. A lesson stays itself, unless the user has other work on the same step, and then it
// becomes a copy.
namespace motionlab {

Workspace placedBeside(const Workspace& own, const Workspace& brought);
Plan placedBeside(const Workspace& own, Plan brought);

// Null unless the user has changed that step.
const StepState* workOn(const Workspace& own, const std::string& lesson, int step);

} // namespace motionlab
