#pragma once

#include "core/sketch/generate/builder.h"

namespace motionlab::sketch {

// Gives each of the builder's functions its slots, and turns its terms into instructions.
void generate(Builder& builder, Unit& unit);

} // namespace motionlab::sketch
