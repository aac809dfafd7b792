#include "ui/paint/shapes/shape_kinds.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace motionlab {
namespace {

// Darker means less light in every theme, so this mixes with black and not with a theme's colour.
void paintFaceShape(const Shape& shape, Canvas& canvas) {
    const std::vector<Vec2> points = shape.all<Vec2>("point");
    if (shape.subject().isGhost) {
        canvas.polygon(points, shape.ink(canvas));
        return;
    }
    const QColor full = shape.has("hue") || shape.has("colour") ? shape.colour(canvas) : QColor(Qt::white);
    const QColor lit = mixed(Qt::black, full, std::clamp(shape.number("light", 1), 0.0, 1.0));
    // An outline in its own colour closes the seams between neighbours.
    canvas.polygon(points, {lit, shape.number("thickness", 0.5), false, 1});
}

void paintLimbShape(const Shape& shape, Canvas& canvas) {
    const Vec2 from = shape.vec("from");
    const Vec2 to = shape.vec("to");
    const double radius = shape.number("radius", 14);
    const double endRadius = radius * 0.75;
    const Ink ink = shape.ink(canvas, Tint::Position, 0.3);
    const double heading = std::atan2(to.y - from.y, to.x - from.x);

    constexpr int arcSteps = 12;
    std::vector<Vec2> outline;
    outline.reserve(std::size_t{2} * (arcSteps + 1));
    const auto addHalfCircle = [&](Vec2 centre, double size, double firstDegrees) {
        for (int i = 0; i <= arcSteps; ++i) {
            const double angle = heading + qDegreesToRadians(firstDegrees + 180.0 * i / arcSteps);
            outline.push_back(centre + Vec2{std::cos(angle), std::sin(angle)} * size);
        }
    };
    addHalfCircle(from, radius, 90);
    addHalfCircle(to, endRadius, -90);

    if (!shape.subject().isGhost)
        canvas.polygon(outline, {canvas.palette().stage, 0, false, 1});
    canvas.polygon(outline, ink);
    canvas.circle(from, radius * 0.35, {ink.colour, 0, false, 1});
    shape.label(canvas, (from + to) / 2, ink.colour, {0, -1}, radius * canvas.viewport().scale);
}

} // namespace

ShapeKinds furtherShapes() {
    return {
        {"face", {{"point", KeyType::Vector, needed}, {"light"}}, paintFaceShape, ShapeKind::Solid},
        {"limb",
         {{"from", KeyType::Vector, needed}, {"to", KeyType::Vector, needed}, {"radius"}},
         paintLimbShape,
         ShapeKind::Solid},
    };
}

} // namespace motionlab
