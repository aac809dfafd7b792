#pragma once

#include "ui/paint/graph/graph_data.h"
#include "ui/paint/theme/theme.h"

#include <QFontMetricsF>
#include <QPen>
#include <QRectF>

class QPainter;

namespace motionlab {

// A graph laid out in a rectangle: lanes one above another, each under its legend, over one shared axis.
class Graph {
public:
    Graph(GraphData data, const QRectF& bounds, double emphasis);

    void paint(QPainter& painter, const Palette& palette) const;

    // The frame that a click there means.
    [[nodiscard]] int frameAt(QPointF position) const;
    // Where a lane's curves go.
    [[nodiscard]] QRectF area(std::size_t lane) const { return lanes_.at(lane).area; }

private:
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
        QRectF area;
        Axis axis;
        bool downward = false;
    };

    void layOutLegend(const Lane& lane, PlacedLane& placed) const;
    [[nodiscard]] QString acrossTitle() const;
    [[nodiscard]] double acrossPosition(double value) const;
    [[nodiscard]] static double upPosition(const PlacedLane& lane, double value);
    [[nodiscard]] QPointF pointOf(const PlacedLane& lane, const Series& series, std::size_t index,
                                  bool ofGhost) const;
    [[nodiscard]] std::optional<std::size_t> cursorIndex() const;
    [[nodiscard]] QPen penFor(const Lane& lane, std::size_t index, const Palette& palette) const;
    [[nodiscard]] QPen ghostPen(const QColor& colour) const;

    void paintGrid(QPainter& painter, const PlacedLane& lane, const Palette& palette) const;
    void paintAcrossLabels(QPainter& painter, const Palette& palette) const;
    void paintLegend(QPainter& painter, const Lane& lane, const PlacedLane& placed,
                     const Palette& palette) const;
    void paintSeries(QPainter& painter, const PlacedLane& lane, const Series& series, const QPen& pen) const;
    void paintCursor(QPainter& painter, const Lane& lane, const PlacedLane& placed,
                     const Palette& palette) const;

    GraphData data_;
    QRectF bounds_;
    double emphasis_;
    QFont font_;
    QFontMetricsF metrics_;
    double row_;
    double left_ = 0;
    double right_ = 0;
    Axis across_;
    std::vector<PlacedLane> lanes_;
};

// The whole of the kept run, for print. It paints no background.
void paintGraph(QPainter& painter, QRectF bounds, const Activity& activity, const Plot& plot,
                const Palette& palette, double emphasis);

} // namespace motionlab
