#pragma once

#include "core/math/line.h"

#include <functional>

namespace motionlab::bench {

// Converts the segments once, and returns a function that sweeps them and counts the crossings.
// It is apart from the benchmarks because CGAL is slow to compile.
std::function<std::size_t()> cgalSweepOf(const Lines& lines);

} // namespace motionlab::bench
