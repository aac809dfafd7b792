#pragma once

#include "ui/paint/graph/graph_data.h"

#include <QFontMetricsF>
#include <QRectF>

namespace motionlab {

struct LegendEntry {
    QString text;
    // From the legend's corner.
    QPointF offset;
    // Its series in the lane; none for the ghost.
    std::optional<std::size_t> series;
};

struct PlacedLane {
    std::vector<LegendEntry> legend;
    double legendHeight = 0;
    // Where its curves go.
    QRectF area;
    Axis axis;
    bool downward = false;

    [[nodiscard]] double upPosition(double value) const;
};

// A graph laid out in a rectangle: lanes one above another, each under its legend, over one shared axis.
struct Graph {
    Graph(GraphData shown, const QRectF& within, double enlarged);

    // The frame that a click there means.
    [[nodiscard]] int frameAt(QPointF position) const;
    [[nodiscard]] double acrossPosition(double value) const;
    [[nodiscard]] QPointF pointOf(const PlacedLane& lane, const Series& series, std::size_t index,
                                  bool ofGhost) const;
    [[nodiscard]] std::optional<std::size_t> cursorIndex() const;

    GraphData data;
    QRectF bounds;
    double emphasis;
    QFont font;
    QFontMetricsF metrics;
    // The height of a line of text.
    double row;
    double left = 0;
    double right = 0;
    Axis across;
    std::vector<PlacedLane> lanes;

private:
    void layOutLegend(const Lane& lane, PlacedLane& placed) const;
};

} // namespace motionlab
