#include "ui/paint/shapes/motion_props.h"

#include "core/math/random.h"

#include <QTransform>

#include <algorithm>
#include <array>
#include <cmath>

namespace motionlab {
namespace {

// From a drawing that points along x, with sizes in multiples of `size`, to the screen.
QTransform propPlacing(const Canvas& canvas, Vec2 at, Vec2 heading, double size) {
    const Vec2 along = normalize(heading) * (size * canvas.viewport().scale);
    const QPointF origin = canvas.map(at);
    return {along.x, along.y, -along.y, along.x, origin.x(), origin.y()};
}

QPainterPath propOutline(std::initializer_list<QPointF> corners) {
    QPainterPath outline;
    outline.addPolygon(QPolygonF(QList<QPointF>(corners)));
    outline.closeSubpath();
    return outline;
}

void paintFlame(Canvas& canvas, Vec2 nozzle, Vec2 direction, double size, int frame) {
    const double reach = 1.25 + 0.2 * std::sin(frame * 2.4);
    QPainterPath flame({0, -0.24});
    flame.quadTo({reach * 0.4, -0.45}, {reach, 0});
    flame.quadTo({reach * 0.4, 0.45}, {0, 0.24});
    canvas.path(propPlacing(canvas, nozzle, direction, size).map(flame), Qt::NoPen, QColor(0xF2, 0x7B, 0x1D));
    canvas.path(propPlacing(canvas, nozzle, direction, size * 0.6).map(flame), Qt::NoPen,
                QColor(0xFF, 0xDD, 0x66));
}

void paintShipShape(const Shape& shape, Canvas& canvas) {
    const Vec2 at = shape.vec("at");
    const Vec2 heading = normalize(shape.vec("heading", {1, 0}));
    const double size = shape.number("radius", 30);
    const Vec2 push = shape.vec("push");
    const int frame = shape.subject().run.frame();
    const Vec2 across = perpendicular(heading);
    const auto fire = [&](Vec2 exhaust, double distance, double strength) {
        if (dot(push, exhaust) < 0)
            paintFlame(canvas, at + exhaust * (size * distance), exhaust, size * strength, frame);
    };
    fire(-heading, 0.8, 1);
    fire(heading, 0.9, 0.7);
    fire(across, 0.36, 0.7);
    fire(-across, 0.36, 0.7);

    const QTransform placing = propPlacing(canvas, at, heading, size);
    const QColor colour = shape.colour(canvas, Tint::Position);
    const QPen pen = canvas.pen({colour, 0.9});
    for (const double side : {-1.0, 1.0}) {
        const QPainterPath fin =
            propOutline({{-0.15, 0.35 * side}, {-0.6, 0.7 * side}, {-1, 0.7 * side}, {-0.7, 0.25 * side}});
        canvas.path(placing.map(fin), pen, colour);
    }
    QPainterPath hull({-0.8, -0.26});
    hull.cubicTo({-0.2, -0.5}, {0.55, -0.45}, {1, 0});
    hull.cubicTo({0.55, 0.45}, {-0.2, 0.5}, {-0.8, 0.26});
    hull.closeSubpath();
    canvas.path(placing.map(hull), pen, mixed(canvas.palette().stage, colour, 0.15));
    canvas.circle(at + heading * (size * 0.3), size * 0.16, {colour, 0.8, false, 0.5});
    canvas.layout().avoid(canvas.map(at), size * canvas.viewport().scale);
    shape.label(canvas, at, colour, {0, 1}, size * canvas.viewport().scale);
}

void paintStarsShape(const Shape& shape, Canvas& canvas) {
    const Vec2 sky = shape.subject().machine.size();
    const QColor colour = shape.colour(canvas, Tint::Muted);
    QPainterPath sparkle({1, 0});
    for (const QPointF tip : {QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1), QPointF(1, 0)})
        sparkle.quadTo({0, 0}, tip);
    Random random(7);
    for (int left = shape.count("count", 70, 0, 1000); left > 0; --left) {
        const Vec2 at{random.between(0, sky.x), random.between(0, sky.y)};
        const double size = canvas.onStage(2.5 + 5 * std::pow(random.between(0, 1), 3));
        canvas.path(propPlacing(canvas, at, {1, 0}, size).map(sparkle), Qt::NoPen, withAlpha(colour, 0.45));
    }
}

void paintTableShape(const Shape& shape, Canvas& canvas) {
    const Vec2 size = shape.subject().machine.size();
    const double rail = shape.number("rail", 30);
    const auto slab = [&](double margin, double round, const QColor& colour) {
        QPainterPath area;
        const double radius = round * canvas.viewport().scale;
        area.addRoundedRect(QRectF(canvas.map({-margin, -margin}), canvas.map(size + Vec2{margin, margin})),
                            radius, radius);
        canvas.path(area, Qt::NoPen, colour);
    };
    // The cloth is only a wash of green, so that every named colour still reads on it.
    const QColor green(0x1E, 0x9E, 0x5F);
    slab(rail, rail * 0.7, QColor(0x7A, 0x4A, 0x2B));
    slab(rail * 0.35, rail * 0.1, green.darker(125));
    slab(0, 0, mixed(canvas.palette().stage, green, 0.16));
    const auto sight = [&](Vec2 at) {
        canvas.circle(at, rail * 0.1, {QColor(0xF5, 0xE9, 0xD0), 0, false, 1});
    };
    const double inset = rail * 0.68;
    for (int i = 1; i < 8; ++i) {
        sight({size.x * i / 8, -inset});
        sight({size.x * i / 8, size.y + inset});
    }
    for (int i = 1; i < 6; ++i) {
        sight({-inset, size.y * i / 6});
        sight({size.x + inset, size.y * i / 6});
    }
}

void paintCueShape(const Shape& shape, Canvas& canvas) {
    const QTransform placing =
        propPlacing(canvas, shape.vec("at"), -shape.vec("heading"), shape.number("length", 300));
    const auto piece = [&](double from, double to, const QColor& colour) {
        const auto half = [](double along) { return 0.011 + 0.012 * along; };
        canvas.path(placing.map(propOutline(
                        {{from, -half(from)}, {to, -half(to)}, {to, half(to)}, {from, half(from)}})),
                    canvas.pen({canvas.tint(Tint::Wall), 0.4}), colour);
    };
    piece(0, 0.03, Qt::white);
    piece(0.03, 0.65, QColor(0xE2, 0xB8, 0x7A));
    piece(0.65, 1, QColor(0x5A, 0x32, 0x1C));
}

void paintPointerShape(const Shape& shape, Canvas& canvas) {
    const Vec2 at = shape.vec("at");
    const QColor colour = shape.colour(canvas);
    const QPainterPath arrow =
        propOutline({{0, 0}, {0, 21}, {5, 16.5}, {8.5, 24}, {12, 22.5}, {8.5, 15}, {15, 15}});
    canvas.path(propPlacing(canvas, at, {1, 0}, canvas.onStage(1)).map(arrow), canvas.pen({colour, 0.7}),
                shape.flag("hollow") ? canvas.palette().stage : colour);
    shape.label(canvas, at, colour, {1, -1}, 22 * canvas.unit());
}

} // namespace

ShapeKinds motionProps() {
    const ShapeKey at{"at", KeyType::Vector, needed};
    return {
        {"ship",
         {at, {"heading", KeyType::Vector}, {"push", KeyType::Vector}, {"radius"}},
         paintShipShape,
         ShapeKind::Solid},
        {"stars", {{"count"}}, paintStarsShape},
        {"table", {{"rail"}}, paintTableShape},
        {"cue", {at, {"heading", KeyType::Vector, needed}, {"length"}}, paintCueShape},
        {"pointer", {at, {"hollow", KeyType::Boolean}}, paintPointerShape},
    };
}

} // namespace motionlab
