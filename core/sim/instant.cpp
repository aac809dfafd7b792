#include "core/sim/instant.h"

#include <algorithm>

namespace motionlab {

std::optional<Instant> instantAfter(int steps, const rule::Machine& start, const rule::Input& input) {
    rule::FrameTrace trace = start.trace(input);
    if (trace.steps.empty())
        return std::nullopt;
    steps = std::min(steps, static_cast<int>(trace.steps.size()));
    return Instant{std::move(trace), steps, input, start.partway(input, steps)};
}

int stepsToReach(const std::set<int>& lines, const Run& run) {
    if (!run.previous())
        return 0;
    const std::vector<rule::TraceStep> steps = run.previous()->trace(run.moment(run.frame()).input).steps;
    const auto hit =
        std::ranges::find_if(steps, [&](const rule::TraceStep& step) { return lines.contains(step.line); });
    return hit == steps.end() ? 0 : static_cast<int>(hit - steps.begin()) + 1;
}

} // namespace motionlab
