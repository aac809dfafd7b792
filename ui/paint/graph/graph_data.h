#pragma once

#include "core/sim/activity.h"
#include "ui/paint/graph/axis.h"
#include "ui/session/tables/csv_writer.h"

namespace motionlab {

// Both ends are in it.
struct FrameSpan {
    int from = 0;
    int to = 0;
};

// One variable over a span of frames. Its numbers begin at the span's start, and are NaN where the run
// has none.
struct Series {
    QString name;
    QString unit;
    Tint tint = Tint::Ink;
    bool downward = false;
    std::vector<double> values;
    // Empty without a ghost.
    std::vector<double> ghost;
    Extent extent;

    // "vy (px/frame)"
    [[nodiscard]] QString title() const;
};

// Series that share a vertical axis.
using Lane = std::vector<Series>;

// All that a graph shows.
struct GraphData {
    FrameSpan span;
    int cursor = 0;
    std::vector<Lane> lanes;
    // What runs across, if frames don't.
    std::optional<Series> against;
};

// Every kept frame of the run and its ghost.
FrameSpan keptFrames(const Activity& activity);

GraphData gatherGraph(const Activity& activity, const Plot& plot, FrameSpan span);

// Whether the value leaps from `index - 1` to `index`: by much more than in the frames on either side,
// and far enough to see on an axis of that extent.
bool jumpsAt(std::span<const double> values, std::size_t index, const Extent& extent);

// A row for each kept frame.
QByteArray graphTable(const Activity& activity, const Plot& plot, CsvWriter::Target target);

} // namespace motionlab
