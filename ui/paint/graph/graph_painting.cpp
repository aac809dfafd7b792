#include "ui/paint/graph/graph_painting.h"

#include "ui/paint/graph/curve.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace motionlab {
namespace {

// Stroking more points than this costs more than a frame can spare.
constexpr std::size_t mostJoinedPoints = 1000;

// Plain dashes are the ghost's alone.
QPen penFor(const Graph& graph, const Lane& lane, std::size_t index, const Palette& palette) {
    constexpr std::array styles{Qt::SolidLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    return {palette.tint(lane[index].tint), 2 * graph.emphasis, styles[index % styles.size()], Qt::SquareCap,
            Qt::BevelJoin};
}

QPen ghostPen(const Graph& graph, const QColor& colour) {
    QPen pen(withAlpha(colour, 0.75), 1.4 * graph.emphasis, Qt::CustomDashLine, Qt::FlatCap, Qt::BevelJoin);
    pen.setDashPattern({4, 3});
    return pen;
}

void paintLaneGrid(QPainter& painter, const Graph& graph, const PlacedLane& lane, const Palette& palette) {
    const QRectF& area = lane.area;
    const QColor faint = withAlpha(palette.mutedText, 0.18);
    painter.fillRect(area, palette.stage);
    for (const double tick : graph.across.ticks())
        painter.fillRect(QRectF(std::round(graph.acrossPosition(tick)), area.top(), 1, area.height()), faint);
    painter.setPen(palette.mutedText);
    double labelled = -std::numeric_limits<double>::infinity();
    for (const double tick : lane.axis.ticks()) {
        const double y = lane.upPosition(tick);
        painter.fillRect(QRectF(graph.left, std::round(y), area.width(), 1),
                         tick == 0 ? withAlpha(palette.mutedText, 0.7) : faint);
        if (std::abs(y - labelled) < 0.7 * graph.row)
            continue;
        labelled = y;
        painter.drawText(QRectF(graph.bounds.left(), y - graph.row,
                                graph.left - graph.bounds.left() - graph.row / 3, 2 * graph.row),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, lane.axis.label(tick));
    }
    painter.fillRect(QRectF(std::round(graph.left), area.top(), 1, area.height()),
                     withAlpha(palette.mutedText, 0.7));
}

void paintAcrossLabels(QPainter& painter, const Graph& graph, const Palette& palette) {
    const double top = graph.lanes.back().area.bottom() + graph.row / 4;
    const QString title =
        graph.data.against ? graph.data.against->title() : QCoreApplication::translate("Graph", "frame");
    painter.setPen(graph.data.against ? palette.tint(graph.data.against->tint) : palette.text);
    painter.drawText(
        QRectF(graph.left, graph.data.against ? top + graph.row : top, graph.right - graph.left, graph.row),
        Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, title);

    painter.setPen(palette.mutedText);
    double free = graph.bounds.left();
    const double end = graph.data.against
                           ? graph.bounds.right()
                           : graph.right - graph.metrics.horizontalAdvance(title) - graph.row / 3;
    for (const double tick : graph.across.ticks()) {
        const QString label = graph.across.label(tick);
        const double width = graph.metrics.horizontalAdvance(label);
        const QRectF box(graph.acrossPosition(tick) - width / 2, top, width, graph.row);
        if (box.left() < free || box.right() > end)
            continue;
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label);
        free = box.right() + graph.row / 3;
    }
}

void paintLegend(QPainter& painter, const Graph& graph, const Lane& lane, const PlacedLane& placed,
                 const Palette& palette) {
    const QPointF corner(graph.bounds.left(), placed.area.top() - graph.row / 3 - placed.legendHeight);
    for (const LegendEntry& entry : placed.legend) {
        const QPointF start = corner + entry.offset;
        const QPen pen =
            entry.series ? penFor(graph, lane, *entry.series, palette) : ghostPen(graph, palette.text);
        painter.setPen(pen);
        painter.drawLine(start + QPointF(pen.widthF(), graph.row / 2),
                         start + QPointF(1.3 * graph.row, graph.row / 2));
        painter.setPen(entry.series ? pen.color() : palette.mutedText);
        const QRectF box(QPointF(start.x() + 1.6 * graph.row, start.y()),
                         QPointF(graph.bounds.right(), start.y() + graph.row));
        painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip,
                         graph.metrics.elidedText(entry.text, Qt::ElideRight, box.width()));
    }
}

void paintSeries(QPainter& painter, const Graph& graph, const PlacedLane& lane, const Series& series,
                 const QPen& pen) {
    const Extent shown{lane.axis.low, lane.axis.high};
    const bool dense =
        series.values.size() > std::max(mostJoinedPoints, static_cast<std::size_t>(graph.right - graph.left));
    const auto paintPart = [&](bool ofGhost, std::size_t begin, std::size_t end, const QPen& partPen) {
        const auto numbers = ofGhost ? &Series::ghost : &Series::values;
        std::vector<CurvePoint> points;
        points.reserve(end - begin);
        for (std::size_t index = begin; index < end; ++index) {
            const bool jumped =
                !dense && (jumpsAt(series.*numbers, index, shown) ||
                           (graph.data.against &&
                            jumpsAt((*graph.data.against).*numbers, index, graph.data.against->extent)));
            points.push_back({graph.pointOf(lane, series, index, ofGhost), jumped});
        }
        if (!dense)
            paintCurve(painter, points, partPen);
        else if (graph.data.against)
            paintScatter(painter, points, partPen, lane.area);
        else
            paintBand(painter, points, partPen);
    };
    paintPart(true, 0, series.ghost.size(), ghostPen(graph, pen.color()));
    // After a rewind, what is still to come is paler.
    const std::size_t now = graph.cursorIndex().value_or(series.values.size() - 1);
    QPen pale = pen;
    pale.setColor(withAlpha(pen.color(), 0.35));
    paintPart(false, now, series.values.size(), pale);
    paintPart(false, 0, now + 1, pen);
}

void paintCursor(QPainter& painter, const Graph& graph, const Lane& lane, const PlacedLane& placed,
                 const Palette& palette) {
    const std::optional<std::size_t> now = graph.cursorIndex();
    if (!now)
        return;
    if (!graph.data.against)
        painter.fillRect(QRectF(graph.acrossPosition(graph.data.cursor) - graph.emphasis / 2,
                                placed.area.top(), graph.emphasis, placed.area.height()),
                         palette.text);
    painter.setPen(QPen(palette.stage, graph.emphasis));
    for (const Series& series : lane) {
        const QPointF point = graph.pointOf(placed, series, *now, false);
        painter.setBrush(palette.tint(series.tint));
        if (std::isfinite(point.x() + point.y()))
            painter.drawEllipse(point, 4.5 * graph.emphasis, 4.5 * graph.emphasis);
    }
}

} // namespace

void paintGraph(QPainter& painter, const Graph& graph, const Palette& palette) {
    if (graph.lanes.empty())
        return;
    painter.save();
    painter.setClipRect(graph.bounds, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(graph.font);
    painter.setBackground(palette.stage);
    for (std::size_t index = 0; index < graph.lanes.size(); ++index) {
        const Lane& lane = graph.data.lanes[index];
        paintLaneGrid(painter, graph, graph.lanes[index], palette);
        paintLegend(painter, graph, lane, graph.lanes[index], palette);
        for (std::size_t series = 0; series < lane.size(); ++series)
            paintSeries(painter, graph, graph.lanes[index], lane[series],
                        penFor(graph, lane, series, palette));
        paintCursor(painter, graph, lane, graph.lanes[index], palette);
    }
    paintAcrossLabels(painter, graph, palette);
    painter.restore();
}

} // namespace motionlab
