#pragma once

#include "core/sketch/generate/builder.h"

namespace motionlab::sketch {

// Gives each of the builder's functions its slots, and turns its terms into instructions.
vm::Instructions generate(Builder& builder);

} // namespace motionlab::sketch
