#include "ui/paint/discs/disc_painter.h"
#include "ui/paint/shapes/shape_kinds.h"

#include <QRadialGradient>

#include <algorithm>

namespace motionlab {
namespace {

void paintBallShape(const Shape& shape, Canvas& canvas) {
    const Vec2 at = shape.vec("at");
    const double radius = shape.number("radius");
    const double onScreen = radius * canvas.viewport().scale;
    const Ink ink = shape.ink(canvas, Tint::Position, 1);
    if (shape.subject().isGhost) {
        canvas.circle(at, radius, ink);
        return;
    }
    const double grab = shape.number("grab");
    if (shape.flag("held"))
        canvas.circle(at, radius + canvas.onStage(9), {ink.colour, 0, false, 0.25});
    else if (grab > 0 && canvas.look().interactive)
        canvas.circle(at, std::max(grab, radius + canvas.onStage(6)),
                      {withAlpha(ink.colour, 0.55), 0.6, true});

    // A large ball is pale, so that arrows and labels show over it; a small one is strong, to be seen.
    const double strength = onScreen > 20 * canvas.unit() ? 0.5 : 0.95;
    const QColor body = mixed(canvas.palette().stage, ink.colour, strength);
    const double opacity = std::clamp(ink.fill, 0.0, 1.0);
    QRadialGradient shading(canvas.map(at - Vec2{0.35, 0.4} * radius), onScreen * 1.55);
    shading.setColorAt(0, withAlpha(mixed(ink.colour, Qt::white, 0.82), opacity));
    shading.setColorAt(0.45, withAlpha(mixed(body, Qt::white, 0.12), opacity));
    shading.setColorAt(1, withAlpha(mixed(body, ink.colour, 0.6), opacity));
    // The outline lies inside the radius, so that a ball against a wall only just touches it.
    const double inset = std::min(canvas.onStage(ink.thickness), radius / 2);
    canvas.circle(at, radius - inset, canvas.pen(ink), shading);
    canvas.layout().avoid(canvas.map(at), onScreen);
    shape.label(canvas, at, ink.colour, {1, -1}, onScreen + 2);
}

void paintRoundShape(const Shape& shape, Canvas& canvas, double fill) {
    const Ink ink = shape.ink(canvas, Tint::Ink, fill);
    canvas.circle(shape.vec("at"), shape.number("radius"), ink);
    shape.label(canvas, shape.vec("at"), ink.colour, {1, -1},
                shape.number("radius") * canvas.viewport().scale);
}

void paintPointShape(const Shape& shape, Canvas& canvas) {
    const double radius = 5 * shape.number("size", 1);
    canvas.dot(shape.vec("at"), shape.colour(canvas), radius,
               shape.flag("hollow") || shape.subject().isGhost);
    shape.label(canvas, shape.vec("at"), shape.colour(canvas), {1, -1}, (radius + 4) * canvas.unit());
}

void paintCrossShape(const Shape& shape, Canvas& canvas) {
    const double radius = 8 * shape.number("size", 1);
    canvas.cross(shape.vec("at"), shape.colour(canvas), radius);
    shape.label(canvas, shape.vec("at"), shape.colour(canvas), {1, -1}, (radius + 4) * canvas.unit());
}

void paintPolygonShape(const Shape& shape, Canvas& canvas) {
    const std::vector<Vec2> points = shape.all<Vec2>("point");
    const Ink ink = shape.ink(canvas, Tint::Ink, 0.15);
    if (shape.flag("open"))
        canvas.polyline(points, ink);
    else
        canvas.polygon(points, ink);
    Vec2 middle;
    for (const Vec2 point : points)
        middle += point / static_cast<double>(points.size());
    shape.label(canvas, middle, ink.colour, {});
}

void paintRectShape(const Shape& shape, Canvas& canvas) {
    const Vec2 at = shape.vec("at");
    const Vec2 size = shape.vec("size");
    const Ink ink = shape.ink(canvas, Tint::Ink, 0.15);
    const double round = shape.number("round") * canvas.viewport().scale;
    constexpr double margin = 1000;
    const QRectF area = QRectF(canvas.map(at), canvas.map(at + size)).normalized() &
                        canvas.viewport().screen.adjusted(-margin, -margin, margin, margin);
    QPainterPath outline;
    outline.addRoundedRect(area, round, round);
    canvas.path(outline, canvas.pen(ink), withAlpha(ink.colour, std::clamp(ink.fill, 0.0, 1.0)));
    shape.label(canvas, at + size / 2, ink.colour, {});
}

void paintCurveShape(const Shape& shape, Canvas& canvas) {
    const std::vector<Vec2> points =
        shape.sample("at", shape.number("from"), shape.number("to", 1), shape.count("steps", 64, 1, 2000));
    const Ink ink = shape.ink(canvas);
    if (ink.fill > 0 && std::ranges::none_of(points, [](Vec2 point) { return std::isnan(point.x); }))
        canvas.polygon(points, {ink.colour, 0, false, ink.fill});
    canvas.polyline(points, ink);
    if (const Vec2 middle = points[points.size() / 2]; !std::isnan(middle.x))
        shape.label(canvas, middle, ink.colour, {0, -1}, 4 * canvas.unit());
}

void paintDiscsShape(const Shape& shape, Canvas& canvas) {
    const std::span<const double> places = shape.columnOf("at");
    const std::span<const double> radii = shape.columnOf("radius");
    const std::span<const double> hues = shape.columnOf("hue");
    const std::span<const double> alphas = shape.columnOf("alpha");
    const std::span<const double> shown = shape.columnOf("when");
    const QRgb plain = shape.colour(canvas, Tint::Position).rgb();
    const double strength = shape.subject().isGhost ? 0.4 : 1;
    const Viewport& viewport = canvas.viewport();
    const Vec2 origin = toVec(viewport.toScreen({}));
    std::vector<Disc> discs;
    discs.reserve(radii.size());
    for (std::size_t i = 0; i < radii.size(); ++i) {
        if (!shown.empty() && shown[i] != 1)
            continue;
        const double alpha = strength * (alphas.empty() ? 1 : alphas[i]);
        discs.push_back({origin + Vec2{places[2 * i], places[2 * i + 1]} * viewport.scale,
                         radii[i] * viewport.scale,
                         hues.empty() ? discColour(plain, alpha) : discColourOfHue(hues[i], alpha)});
    }
    paintDiscs(canvas.painter(), discs);
}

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

} // namespace

ShapeKinds basicShapes() {
    const ShapeKey at{"at", KeyType::Vector, needed};
    const ShapeKey radius{"radius", KeyType::Number, needed};
    return {
        {"ball", {at, radius, {"held", KeyType::Boolean}, {"grab"}}, paintBallShape, ShapeKind::Solid},
        {"disc",
         {at, radius},
         [](const Shape& shape, Canvas& canvas) { paintRoundShape(shape, canvas, 1); },
         ShapeKind::Solid},
        {"circle",
         {at, radius},
         [](const Shape& shape, Canvas& canvas) { paintRoundShape(shape, canvas, 0); }},
        {"point", {at, {"size"}, {"hollow", KeyType::Boolean}}, paintPointShape, ShapeKind::Solid},
        {"cross", {at, {"size"}}, paintCrossShape},
        {"polygon",
         {{"point", KeyType::Vector, needed}, {"open", KeyType::Boolean}},
         paintPolygonShape,
         ShapeKind::Solid},
        {"rect", {at, {"size", KeyType::Vector, needed}, {"round"}}, paintRectShape, ShapeKind::Solid},
        {"curve", {{"at", KeyType::Curve, needed}, {"from"}, {"to"}, {"steps"}}, paintCurveShape},
        {"discs", {{"each", KeyType::Words, needed}, at, radius}, paintDiscsShape, ShapeKind::Bulk},
        {"face", {{"point", KeyType::Vector, needed}, {"light"}}, paintFaceShape, ShapeKind::Solid},
    };
}

} // namespace motionlab
