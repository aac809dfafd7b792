#include "ui/paint/canvas/labels.h"

#include "ui/paint/canvas/viewport.h"

#include <algorithm>
#include <array>

namespace motionlab {
namespace {

// Among more than this a label covers something wherever it goes, and looking only costs time.
constexpr std::size_t mostObstacles = 200;

// The box that lies `clearance` from the anchor on that side.
QRectF boxBeside(QSizeF size, QPointF anchor, Vec2 side, double clearance) {
    QRectF box({}, size);
    const Vec2 unit = normalize(side);
    // Near an axis the box is centred on it; further round, its corner points at the anchor.
    const Vec2 shift{std::clamp(unit.x * 2, -1.0, 1.0) * size.width() / 2,
                     std::clamp(unit.y * 2, -1.0, 1.0) * size.height() / 2};
    box.moveCenter(anchor + toPoint(unit * clearance + shift));
    return box;
}

Vec2 turnedBy(Vec2 v, double angle) {
    return v * std::cos(angle) + perpendicular(v) * std::sin(angle);
}

} // namespace

void LabelLayout::avoid(const QLineF& line) {
    if (lines_.size() < mostObstacles)
        lines_.push_back(line);
}

void LabelLayout::avoid(QPointF centre, double radius) {
    if (circles_.size() < mostObstacles)
        circles_.push_back({centre, radius});
}

bool LabelLayout::isFree(const QRectF& area) const {
    return std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(area); });
}

int LabelLayout::linesUnder(const QRectF& area) const {
    const Viewport window{area, toVec(area.topLeft()), 1};
    return static_cast<int>(std::ranges::count_if(lines_, [&](const QLineF& line) {
        return window.clip(toVec(line.p1()), toVec(line.p2())).has_value();
    }));
}

int LabelLayout::circlesUnder(const QRectF& area, std::optional<QPointF> besides) const {
    return static_cast<int>(std::ranges::count_if(circles_, [&](const Circle& circle) {
        const Vec2 nearest{std::clamp(circle.centre.x(), area.left(), area.right()),
                           std::clamp(circle.centre.y(), area.top(), area.bottom())};
        return circle.centre != besides && length(nearest - toVec(circle.centre)) < circle.radius;
    }));
}

QRectF LabelLayout::keptInside(QRectF area) const {
    area.moveLeft(std::max(bounds_.left(), std::min(area.left(), bounds_.right() - area.width())));
    area.moveTop(std::max(bounds_.top(), std::min(area.top(), bounds_.bottom() - area.height())));
    return area;
}

std::optional<QRectF> LabelLayout::place(QSizeF size, QPointF anchor, Vec2 side, double clearance) {
    if (size.width() > bounds_.width() || size.height() > bounds_.height())
        return std::nullopt;
    const bool centred = side == Vec2{};
    if (const QRectF spot = keptInside(boxBeside(size, anchor, {}, 0)); centred && isFree(spot))
        return taken_.emplace_back(spot);

    const int sides = shunsLines_ ? 16 : 8;
    constexpr int rings = 5;
    std::optional<QRectF> best;
    double lowestCost = 0;
    for (int ring = 0; ring < rings; ++ring) {
        for (int tried = 0; tried < sides; ++tried) {
            // In eighths of a circle: 0, 1, -1, 2 and so on.
            const double turn = std::ceil(tried / 2.0) * (tried % 2 == 1 ? 8.0 : -8.0) / sides;
            const double detour = ring * 3.5 + std::abs(turn);
            if (best && detour >= lowestCost)
                break;
            const Vec2 direction = turnedBy(centred ? Vec2{0, -1} : side, radians(45 * turn));
            const QRectF wanted = boxBeside(size, anchor, direction, clearance + ring * size.height() * 0.8);
            const QRectF area = keptInside(wanted);
            if (!isFree(area))
                continue;
            const double cost =
                detour + (shunsLines_ ? 16 : 6) * linesUnder(area) + 7.5 * circlesUnder(area) +
                (shunsLines_ ? 4 * circlesUnder(area + (QMarginsF() + size.height() / 2), anchor) : 0) +
                (area.contains(anchor) ? 8 : 0);
            if (!best || cost < lowestCost) {
                best = area;
                lowestCost = cost;
            }
        }
    }
    if (best)
        taken_.push_back(*best);
    return best;
}

std::optional<QRectF> LabelLayout::placeExactly(QSizeF size, QPointF anchor, Vec2 side, double clearance) {
    const QRectF area = boxBeside(size, anchor, side, clearance);
    if (!bounds_.contains(area) || !isFree(area) || circlesUnder(area) > 0)
        return std::nullopt;
    return taken_.emplace_back(area);
}

} // namespace motionlab
