#include "ui/session/player/recording.h"

#include "ui/session/player/library.h"

#include <algorithm>
#include <limits>

namespace motionlab {
namespace {

std::vector<double> numbersOver(const Run& run, const std::string& name, FrameSpan span) {
    std::vector<double> numbers(span.to - span.from + 1, std::numeric_limits<double>::quiet_NaN());
    const int from = std::max(span.from, run.firstFrame());
    const int to = std::min(span.to, run.lastFrame());
    if (from <= to) {
        const std::vector<double> kept = run.series(name, from, to);
        std::copy(kept.begin(), kept.end(), numbers.begin() + (from - span.from));
    }
    return numbers;
}

Readings readingsOf(const Activity& activity, const std::string& name, FrameSpan span) {
    Readings readings{.values = numbersOver(activity.run(), name, span)};
    if (const Quantity* quantity = activity.lesson().quantity(name)) {
        readings.unit = unitText(activity.lesson(), *quantity);
        readings.tint =
            quantity->tint == Tint::Faint || quantity->tint == Tint::Paper ? Tint::Muted : quantity->tint;
        // Of a vector that grows downward, only y does.
        readings.downward = quantity->downward && (quantity->name == name || name.ends_with(".y"));
    }
    if (const std::optional<Run>& ghost = activity.ghost())
        readings.ghost = numbersOver(*ghost, name, span);
    return readings;
}

} // namespace

Recording recordingOf(const Activity& activity) {
    const Run& run = activity.run();
    const std::optional<Run>& ghost = activity.ghost();
    return {{run.firstFrame(), std::max(run.lastFrame(), ghost ? ghost->lastFrame() : 0)},
            run.frame(),
            std::bind_front(readingsOf, std::cref(activity))};
}

} // namespace motionlab
