#include "core/text/numbers.h"
#include "ui/paint/graph/graph.h"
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

Graph::Graph(GraphData data, const QRectF& bounds, double emphasis)
    : data_(std::move(data)), bounds_(bounds), emphasis_(emphasis), font_(textFont(0.85 * emphasis)),
      metrics_(font_), row_(1.35 * font_.pixelSize()), lanes_(data_.lanes.size()) {
    const double gap = row_ / 3;
    // Under the lanes stand the ticks, and beside them the title; a variable's long title gets its own row.
    double heightLeft = bounds_.height() - (data_.against ? 2 : 1) * row_;
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        layOutLegend(data_.lanes[index], lanes_[index]);
        heightLeft -= lanes_[index].legendHeight + 2 * gap;
    }
    const double laneHeight = std::max(1.0, heightLeft / std::max(1.0, static_cast<double>(lanes_.size())));

    double labelWidth = metrics_.horizontalAdvance("-88");
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        Extent extent;
        for (const Series& series : data_.lanes[index]) {
            if (!series.extent.isEmpty())
                extent.include(std::array{series.extent.low, series.extent.high});
        }
        PlacedLane& lane = lanes_[index];
        lane.axis = Axis::around(extent, std::min(8.0, laneHeight / (1.2 * row_)));
        lane.downward = data_.lanes[index].front().downward;
        for (const double tick : lane.axis.ticks())
            labelWidth = std::max(labelWidth, metrics_.horizontalAdvance(lane.axis.label(tick)));
    }
    left_ = bounds_.left() + labelWidth + gap;
    right_ = std::max(left_ + 1, bounds_.right() - gap);

    double top = bounds_.top();
    for (PlacedLane& lane : lanes_) {
        lane.area = QRectF(left_, top + lane.legendHeight + gap, right_ - left_, laneHeight);
        top = lane.area.bottom() + gap;
    }
    const double intervals = std::min(10.0, (right_ - left_) / (2.6 * row_));
    across_ = data_.against ? Axis::around(data_.against->extent, intervals)
                            : Axis::ofFrames(data_.span.from, data_.span.to, intervals);
}

void Graph::layOutLegend(const Lane& lane, PlacedLane& placed) const {
    QPointF next;
    const auto add = [&](const QString& text, const QString& widest, std::optional<std::size_t> series) {
        const double width =
            1.6 * row_ + std::max(metrics_.horizontalAdvance(text), metrics_.horizontalAdvance(widest));
        if (next.x() > 0 && next.x() + width > bounds_.width())
            next = {0, next.y() + row_};
        placed.legend.push_back({text, next, series});
        next.rx() += width + row_ / 2;
    };
    const std::optional<std::size_t> now = cursorIndex();
    for (std::size_t index = 0; index < lane.size(); ++index) {
        const Series& series = lane[index];
        const bool known = now && std::isfinite(series.values[*now]);
        // Room for a long number keeps the entries still while it changes.
        add(legendText(series, known ? toQString(roundedDecimal(series.values[*now])) : QString()),
            legendText(series, "-88.88"), index);
    }
    if (&lane == &data_.lanes.front() && !lane.front().ghost.empty())
        add(QCoreApplication::translate("Graph", "ghost"), {}, std::nullopt);
    placed.legendHeight = next.y() + row_;
}

QString Graph::acrossTitle() const {
    return data_.against ? data_.against->title() : QCoreApplication::translate("Graph", "frame");
}

double Graph::acrossPosition(double value) const {
    return left_ + across_.fraction(value) * (right_ - left_);
}

double Graph::upPosition(const PlacedLane& lane, double value) {
    const double fraction = std::clamp(lane.axis.fraction(value), 0.0, 1.0);
    return lane.area.top() + (lane.downward ? fraction : 1 - fraction) * lane.area.height();
}

QPointF Graph::pointOf(const PlacedLane& lane, const Series& series, std::size_t index, bool ofGhost) const {
    const auto numbers = ofGhost ? &Series::ghost : &Series::values;
    const double across =
        data_.against ? ((*data_.against).*numbers)[index] : data_.span.from + static_cast<double>(index);
    return {std::clamp(acrossPosition(across), left_, right_), upPosition(lane, (series.*numbers)[index])};
}

std::optional<std::size_t> Graph::cursorIndex() const {
    if (data_.cursor < data_.span.from || data_.cursor > data_.span.to)
        return std::nullopt;
    return data_.cursor - data_.span.from;
}

int Graph::frameAt(QPointF position) const {
    if (!data_.against)
        return qRound(across_.low + (position.x() - left_) / (right_ - left_) * (across_.high - across_.low));
    int nearest = data_.cursor;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
        for (const Series& series : data_.lanes[lane]) {
            for (std::size_t index = 0; index < series.values.size(); ++index) {
                const int frame = data_.span.from + static_cast<int>(index);
                // Where a loop passes the same place many times, a drag stays on the present lap.
                const double distance =
                    QLineF(position, pointOf(lanes_[lane], series, index, false)).length() +
                    1e-3 * std::min(1000, std::abs(frame - data_.cursor));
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
