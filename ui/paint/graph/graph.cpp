#include "ui/paint/graph/graph.h"

#include "core/text/numbers.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QLineF>

#include <algorithm>
#include <cmath>

namespace motionlab {
namespace {

QString legendText(const Series& series, const QString& value) {
    return (value.isEmpty() ? series.title()
                            : QStringLiteral("%1 = %2 %3").arg(series.name, value, series.unit))
        .trimmed();
}

} // namespace

Graph::Graph(GraphData shown, const QRectF& within, double enlarged)
    : data(std::move(shown)), bounds(within), emphasis(enlarged), font(textFont(0.85 * emphasis)),
      metrics(font), row(1.35 * font.pixelSize()), lanes(data.lanes.size()) {
    const double gap = row / 3;
    // Under the lanes stand the ticks, and beside them the title; a variable's long title gets its own row.
    double heightLeft = bounds.height() - (data.against ? 2 : 1) * row;
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        layOutLegend(data.lanes[index], lanes[index]);
        heightLeft -= lanes[index].legendHeight + 2 * gap;
    }
    const double laneHeight = std::max(1.0, heightLeft / std::max(1.0, static_cast<double>(lanes.size())));

    double labelWidth = metrics.horizontalAdvance("-88");
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        Extent extent;
        for (const Series& series : data.lanes[index]) {
            if (!series.extent.isEmpty())
                extent.include(std::array{series.extent.low, series.extent.high});
        }
        PlacedLane& lane = lanes[index];
        lane.axis = Axis::around(extent, std::min(8.0, laneHeight / (1.2 * row)));
        lane.downward = data.lanes[index].front().downward;
        for (const double tick : lane.axis.ticks())
            labelWidth = std::max(labelWidth, metrics.horizontalAdvance(lane.axis.label(tick)));
    }
    left = bounds.left() + labelWidth + gap;
    right = std::max(left + 1, bounds.right() - gap);

    double top = bounds.top();
    for (PlacedLane& lane : lanes) {
        lane.area = QRectF(left, top + lane.legendHeight + gap, right - left, laneHeight);
        top = lane.area.bottom() + gap;
    }
    const double intervals = std::min(10.0, (right - left) / (2.6 * row));
    across = data.against ? Axis::around(data.against->extent, intervals)
                          : Axis::ofFrames(data.span.from, data.span.to, intervals);
}

void Graph::layOutLegend(const Lane& lane, PlacedLane& placed) const {
    QPointF next;
    const auto add = [&](const QString& text, const QString& widest, std::optional<std::size_t> series) {
        const double width =
            1.6 * row + std::max(metrics.horizontalAdvance(text), metrics.horizontalAdvance(widest));
        if (next.x() > 0 && next.x() + width > bounds.width())
            next = {0, next.y() + row};
        placed.legend.push_back({text, next, series});
        next.rx() += width + row / 2;
    };
    const std::optional<std::size_t> now = cursorIndex();
    for (std::size_t index = 0; index < lane.size(); ++index) {
        const Series& series = lane[index];
        const bool known = now && std::isfinite(series.values[*now]);
        // Room for a long number keeps the entries still while it changes.
        add(legendText(series, known ? toQString(roundedDecimal(series.values[*now])) : QString()),
            legendText(series, "-88.88"), index);
    }
    if (&lane == &data.lanes.front() && !lane.front().ghost.empty())
        add(QCoreApplication::translate("Graph", "ghost"), {}, std::nullopt);
    placed.legendHeight = next.y() + row;
}

double Graph::acrossPosition(double value) const {
    return left + across.fraction(value) * (right - left);
}

double PlacedLane::upPosition(double value) const {
    const double fraction = std::clamp(axis.fraction(value), 0.0, 1.0);
    return area.top() + (downward ? fraction : 1 - fraction) * area.height();
}

QPointF Graph::pointOf(const PlacedLane& lane, const Series& series, std::size_t index, bool ofGhost) const {
    const auto numbers = ofGhost ? &Series::ghost : &Series::values;
    const double value =
        data.against ? ((*data.against).*numbers)[index] : data.span.from + static_cast<double>(index);
    return {std::clamp(acrossPosition(value), left, right), lane.upPosition((series.*numbers)[index])};
}

std::optional<std::size_t> Graph::cursorIndex() const {
    if (data.cursor < data.span.from || data.cursor > data.span.to)
        return std::nullopt;
    return data.cursor - data.span.from;
}

int Graph::frameAt(QPointF position) const {
    if (!data.against)
        return qRound(across.low + (position.x() - left) / (right - left) * (across.high - across.low));
    int nearest = data.cursor;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        for (const Series& series : data.lanes[lane]) {
            for (std::size_t index = 0; index < series.values.size(); ++index) {
                const int frame = data.span.from + static_cast<int>(index);
                // Where a loop passes the same place many times, a drag stays on the present lap.
                const double distance =
                    QLineF(position, pointOf(lanes[lane], series, index, false)).length() +
                    1e-3 * std::min(1000, std::abs(frame - data.cursor));
                if (distance < least) {
                    least = distance;
                    nearest = frame;
                }
            }
        }
    }
    return nearest;
}

} // namespace motionlab
