#pragma once

#include "ui/paint/graph/axis.h"
#include "ui/session/player/recording.h"
#include "ui/session/tables/csv_writer.h"

namespace motionlab {

struct Series : Readings {
    QString name;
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

GraphData gatherGraph(const Recording& recording, const Plot& plot, FrameSpan span);

// Whether the value leaps from `index - 1` to `index`: by much more than in the frames on either side,
// and far enough to see on an axis of that extent.
bool jumpsAt(std::span<const double> values, std::size_t index, const Extent& extent);

// A row for each kept frame.
QByteArray graphTable(const Recording& recording, const Plot& plot, CsvWriter::Target target);

} // namespace motionlab
