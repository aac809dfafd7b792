#pragma once

#include "core/sim/run.h"

#include <set>

namespace motionlab {

// Partway through a frame, while stepping line by line.
struct Instant {
    rule::FrameTrace trace;
    // How many of the trace's steps have run; at least 1.
    int steps = 1;
    rule::Input input;
    rule::Machine machine;
};

// After that many steps of the machine's next frame, or all that it has. Nothing if it has none.
std::optional<Instant> instantAfter(int steps, const rule::Machine& start, const rule::Input& input);

// How many steps of the run's last frame it took to run one of these lines; 0 if none ran.
int stepsToReach(const std::set<int>& lines, const Run& run);

} // namespace motionlab
