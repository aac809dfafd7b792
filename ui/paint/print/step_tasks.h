#pragma once

#include "ui/paint/print/figure.h"

namespace motionlab {

// What a printed step asks for: its exercise, prediction and try, with room to answer or with the answer.
// Those that it lacks are empty.
std::array<Blocks, 3> taskBlocks(const Pose& pose, const PrintOptions& options, double width);

} // namespace motionlab
