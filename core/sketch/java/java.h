#pragma once

#include "core/sketch/generate/builder.h"
#include "core/sketch/generate/unit.h"

namespace motionlab::sketch::java {

// Checks the unit's files, and turns them into terms. Throws Refusal.
void lower(Unit& unit, Builder& builder);

} // namespace motionlab::sketch::java
