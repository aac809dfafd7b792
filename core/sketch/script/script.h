#pragma once

#include "core/sketch/generate/builder.h"
#include "core/sketch/generate/unit.h"

namespace motionlab::sketch::script {

// Turns the unit's files into terms. Unless they are `ordered`, each runs after those that its top level
// needs. Throws Refusal.
void lower(Unit& unit, Builder& builder, bool ordered);

} // namespace motionlab::sketch::script
