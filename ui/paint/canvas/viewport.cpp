#include "ui/paint/canvas/viewport.h"

#include <algorithm>
#include <limits>

namespace motionlab {

Viewport Viewport::fit(const Box& box, const QRectF& target) {
    // A widget can be given no room at all, and the mapping must still have an inverse.
    const double scale =
        std::min(std::max(target.width(), 1.0) / box.size.x, std::max(target.height(), 1.0) / box.size.y);
    QRectF screen(0, 0, box.size.x * scale, box.size.y * scale);
    screen.moveCenter(target.center());
    return {screen, box.corner, scale};
}

Viewport Viewport::fill(const Box& box, const QRectF& target, bool yGrowsUp) {
    const Viewport fitted = fit(box, target);
    return {target, fitted.toStage(yGrowsUp ? target.bottomLeft() : target.topLeft()), fitted.scale,
            yGrowsUp};
}

QPointF Viewport::toScreen(Vec2 point) const {
    return screen.topLeft() + toPoint(mirrored(point - corner) * scale);
}

Vec2 Viewport::toStage(QPointF point) const {
    return corner + offsetOf(point - screen.topLeft());
}

Box Viewport::visible() const {
    const Vec2 size = Vec2{screen.width(), screen.height()} / scale;
    return {{corner.x, yGrowsUp ? corner.y - size.y : corner.y}, size};
}

std::optional<QLineF> Viewport::clip(Vec2 a, Vec2 b, LineKind kind, double margin) const {
    constexpr double endless = std::numeric_limits<double>::infinity();
    const QRectF area = screen.adjusted(-margin, -margin, margin, margin);
    const QPointF start = toScreen(a);
    const QPointF along = toPoint(mirrored(b - a) * scale);
    if (!std::isfinite(start.x() + start.y() + along.x() + along.y()))
        return std::nullopt;
    const bool isPoint = a == b;
    double enter = kind == LineKind::Line && !isPoint ? -endless : 0;
    double leave = kind == LineKind::Segment || isPoint ? 1 : endless;
    const auto narrow = [&](double from, double by, double low, double high) {
        if (by == 0)
            return from >= low && from <= high;
        const double first = (low - from) / by;
        const double second = (high - from) / by;
        enter = std::max(enter, std::min(first, second));
        leave = std::min(leave, std::max(first, second));
        return enter <= leave;
    };
    if (!narrow(start.x(), along.x(), area.left(), area.right()) ||
        !narrow(start.y(), along.y(), area.top(), area.bottom()))
        return std::nullopt;
    return QLineF(start + along * enter, start + along * leave);
}

} // namespace motionlab
