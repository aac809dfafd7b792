#include "ui/paint/shapes/shape_kinds.h"

#include <QRadialGradient>

#include <cmath>

namespace motionlab {
namespace {

constexpr QRgb lamplight = 0xFFD23F;

// The rule casts the rays; this only joins their ends.
void paintLightShape(const Shape& shape, Canvas& canvas) {
    if (shape.subject().isGhost)
        return;
    const Vec2 size = shape.subject().machine.size();
    QPainterPath room;
    room.addRect(QRectF(canvas.map({}), canvas.map(size)));
    canvas.path(room, Qt::NoPen, QColor(10, 16, 48, 70));

    const std::span<const double> starts = shape.columnOf("from");
    const std::span<const double> ends = shape.columnOf("to");
    QPolygonF outline;
    outline.reserve(std::ssize(ends) / 2);
    for (std::size_t i = 0; i + 1 < ends.size(); i += 2)
        if (std::isfinite(ends[i] + ends[i + 1]))
            outline << canvas.map({ends[i], ends[i + 1]});
    if (outline.size() < 3 || starts.size() < 2 || !std::isfinite(starts[0] + starts[1]))
        return;

    QPainterPath lit;
    lit.addPolygon(outline);
    lit.closeSubpath();
    QRadialGradient glow(canvas.map({starts[0], starts[1]}), length(size) * canvas.viewport().scale / 2);
    glow.setColorAt(0, mixed(canvas.palette().stage, lamplight, 0.6));
    glow.setColorAt(1, mixed(canvas.palette().stage, lamplight, 0.2));
    canvas.path(lit, Qt::NoPen, glow);
}

} // namespace

ShapeKinds lineShapes() {
    return {{"light",
             {{"each", KeyType::Words, needed},
              {"from", KeyType::Vector, needed},
              {"to", KeyType::Vector, needed}},
             paintLightShape,
             ShapeKind::Bulk}};
}

} // namespace motionlab
