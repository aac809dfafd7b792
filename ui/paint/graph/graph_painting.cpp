#include "ui/paint/graph/curve.h"
#include "ui/paint/graph/graph.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace motionlab {
namespace {

// Stroking more points than this costs more than a frame can spare.
constexpr std::size_t mostJoinedPoints = 1000;

} // namespace

void Graph::paint(QPainter& painter, const Palette& palette) const {
    if (lanes_.empty())
        return;
    painter.save();
    painter.setClipRect(bounds_, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font_);
    painter.setBackground(palette.stage);
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        const Lane& lane = data_.lanes[index];
        paintGrid(painter, lanes_[index], palette);
        paintLegend(painter, lane, lanes_[index], palette);
        for (std::size_t series = 0; series < lane.size(); ++series)
            paintSeries(painter, lanes_[index], lane[series], penFor(lane, series, palette));
        paintCursor(painter, lane, lanes_[index], palette);
    }
    paintAcrossLabels(painter, palette);
    painter.restore();
}

// Plain dashes are the ghost's alone.
QPen Graph::penFor(const Lane& lane, std::size_t index, const Palette& palette) const {
    constexpr std::array styles{Qt::SolidLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    return {palette.tint(lane[index].tint), 2 * emphasis_, styles[index % styles.size()], Qt::SquareCap,
            Qt::BevelJoin};
}

QPen Graph::ghostPen(const QColor& colour) const {
    QPen pen(withAlpha(colour, 0.75), 1.4 * emphasis_, Qt::CustomDashLine, Qt::FlatCap, Qt::BevelJoin);
    pen.setDashPattern({4, 3});
    return pen;
}

void Graph::paintGrid(QPainter& painter, const PlacedLane& lane, const Palette& palette) const {
    const QRectF& area = lane.area;
    const QColor faint = withAlpha(palette.mutedText, 0.18);
    painter.fillRect(area, palette.stage);
    for (const double tick : across_.ticks())
        painter.fillRect(QRectF(std::round(acrossPosition(tick)), area.top(), 1, area.height()), faint);
    painter.setPen(palette.mutedText);
    double labelled = -std::numeric_limits<double>::infinity();
    for (const double tick : lane.axis.ticks()) {
        const double y = upPosition(lane, tick);
        painter.fillRect(QRectF(left_, std::round(y), area.width(), 1),
                         tick == 0 ? withAlpha(palette.mutedText, 0.7) : faint);
        if (std::abs(y - labelled) < 0.7 * row_)
            continue;
        labelled = y;
        painter.drawText(QRectF(bounds_.left(), y - row_, left_ - bounds_.left() - row_ / 3, 2 * row_),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, lane.axis.label(tick));
    }
    painter.fillRect(QRectF(std::round(left_), area.top(), 1, area.height()),
                     withAlpha(palette.mutedText, 0.7));
}

void Graph::paintAcrossLabels(QPainter& painter, const Palette& palette) const {
    const double top = lanes_.back().area.bottom() + row_ / 4;
    const QString title = acrossTitle();
    painter.setPen(data_.against ? palette.tint(data_.against->tint) : palette.text);
    painter.drawText(QRectF(left_, data_.against ? top + row_ : top, right_ - left_, row_),
                     Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, title);

    painter.setPen(palette.mutedText);
    double free = bounds_.left();
    const double end =
        data_.against ? bounds_.right() : right_ - metrics_.horizontalAdvance(title) - row_ / 3;
    for (const double tick : across_.ticks()) {
        const QString label = across_.label(tick);
        const double width = metrics_.horizontalAdvance(label);
        const QRectF box(acrossPosition(tick) - width / 2, top, width, row_);
        if (box.left() < free || box.right() > end)
            continue;
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label);
        free = box.right() + row_ / 3;
    }
}

void Graph::paintLegend(QPainter& painter, const Lane& lane, const PlacedLane& placed,
                        const Palette& palette) const {
    const QPointF corner(bounds_.left(), placed.area.top() - row_ / 3 - placed.legendHeight);
    for (const LegendEntry& entry : placed.legend) {
        const QPointF start = corner + entry.offset;
        const QPen pen = entry.series ? penFor(lane, *entry.series, palette) : ghostPen(palette.text);
        painter.setPen(pen);
        painter.drawLine(start + QPointF(pen.widthF(), row_ / 2), start + QPointF(1.3 * row_, row_ / 2));
        painter.setPen(entry.series ? pen.color() : palette.mutedText);
        const QRectF box(QPointF(start.x() + 1.6 * row_, start.y()),
                         QPointF(bounds_.right(), start.y() + row_));
        painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip,
                         metrics_.elidedText(entry.text, Qt::ElideRight, box.width()));
    }
}

void Graph::paintSeries(QPainter& painter, const PlacedLane& lane, const Series& series,
                        const QPen& pen) const {
    const Extent shown{lane.axis.low, lane.axis.high};
    const bool dense =
        series.values.size() > std::max(mostJoinedPoints, static_cast<std::size_t>(right_ - left_));
    const auto paintPart = [&](bool ofGhost, std::size_t begin, std::size_t end, const QPen& partPen) {
        const auto numbers = ofGhost ? &Series::ghost : &Series::values;
        std::vector<CurvePoint> points;
        points.reserve(end - begin);
        for (std::size_t index = begin; index < end; ++index) {
            const bool jumped =
                !dense &&
                (jumpsAt(series.*numbers, index, shown) ||
                 (data_.against && jumpsAt((*data_.against).*numbers, index, data_.against->extent)));
            points.push_back({pointOf(lane, series, index, ofGhost), jumped});
        }
        if (!dense)
            paintCurve(painter, points, partPen);
        else if (data_.against)
            paintScatter(painter, points, partPen, lane.area);
        else
            paintBand(painter, points, partPen);
    };
    paintPart(true, 0, series.ghost.size(), ghostPen(pen.color()));
    // After a rewind, what is still to come is paler.
    const std::size_t now = cursorIndex().value_or(series.values.size() - 1);
    QPen pale = pen;
    pale.setColor(withAlpha(pen.color(), 0.35));
    paintPart(false, now, series.values.size(), pale);
    paintPart(false, 0, now + 1, pen);
}

void Graph::paintCursor(QPainter& painter, const Lane& lane, const PlacedLane& placed,
                        const Palette& palette) const {
    const std::optional<std::size_t> now = cursorIndex();
    if (!now)
        return;
    if (!data_.against)
        painter.fillRect(QRectF(acrossPosition(data_.cursor) - emphasis_ / 2, placed.area.top(), emphasis_,
                                placed.area.height()),
                         palette.text);
    painter.setPen(QPen(palette.stage, emphasis_));
    for (const Series& series : lane) {
        const QPointF point = pointOf(placed, series, *now, false);
        painter.setBrush(palette.tint(series.tint));
        if (std::isfinite(point.x() + point.y()))
            painter.drawEllipse(point, 4.5 * emphasis_, 4.5 * emphasis_);
    }
}

void paintGraph(QPainter& painter, QRectF bounds, const Activity& activity, const Plot& plot,
                const Palette& palette, double emphasis) {
    Graph(gatherGraph(activity, plot, keptFrames(activity)), bounds, emphasis).paint(painter, palette);
}

} // namespace motionlab
