#include "ui/paint/shapes/figures.h"
#include "ui/paint/shapes/shape_kinds.h"

#include <QtMath>

#include <array>
#include <cmath>

namespace motionlab {
namespace {

QPainterPath closedOutline(std::initializer_list<QPointF> corners) {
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
    canvas.path(placingAt(canvas, nozzle, direction, size).map(flame), Qt::NoPen, QColor(0xF2, 0x7B, 0x1D));
    canvas.path(placingAt(canvas, nozzle, direction, size * 0.6).map(flame), Qt::NoPen,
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

    const QTransform placing = placingAt(canvas, at, heading, size);
    const QColor colour = shape.colour(canvas, Tint::Position);
    const QPen pen = canvas.pen({colour, 0.9});
    for (const double side : {-1.0, 1.0}) {
        const QPainterPath fin =
            closedOutline({{-0.15, 0.35 * side}, {-0.6, 0.7 * side}, {-1, 0.7 * side}, {-0.7, 0.25 * side}});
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

void paintCueShape(const Shape& shape, Canvas& canvas) {
    const QTransform placing =
        placingAt(canvas, shape.vec("at"), -shape.vec("heading"), shape.number("length", 300));
    const auto piece = [&](double from, double to, const QColor& colour) {
        const auto half = [](double along) { return 0.011 + 0.012 * along; };
        canvas.path(placing.map(closedOutline(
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
        closedOutline({{0, 0}, {0, 21}, {5, 16.5}, {8.5, 24}, {12, 22.5}, {8.5, 15}, {15, 15}});
    canvas.path(placingAt(canvas, at, {1, 0}, canvas.onStage(1)).map(arrow), canvas.pen({colour, 0.7}),
                shape.flag("hollow") ? canvas.palette().stage : colour);
    shape.label(canvas, at, colour, {1, -1}, 22 * canvas.unit());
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

// The sprite sheet is a row of square cells, each from -1 to 1, that show a bird facing right.
struct WingPose {
    QPointF wrist;
    QPointF tip;
};

// Spread on the way down and folded on the way up, so that no two cells are alike.
constexpr std::array<WingPose, 8> wingBeat{{
    {{0.22, -0.55}, {-0.12, -0.94}},
    {{0.24, -0.5}, {-0.46, -0.74}},
    {{0.08, -0.26}, {-0.76, -0.26}},
    {{0.26, 0.4}, {-0.42, 0.62}},
    {{0.28, 0.55}, {0.02, 0.94}},
    {{0.2, 0.3}, {-0.24, 0.68}},
    {{0.14, -0.4}, {-0.7, -0.04}},
    {{0.16, -0.62}, {-0.54, -0.44}},
}};

QPainterPath birdWing(const WingPose& pose) {
    const QPointF shoulder(0.22, 0);
    const QPointF back(-0.28, 0.04);
    QPainterPath wing(shoulder);
    wing.cubicTo(pose.wrist, pose.wrist, pose.tip);
    constexpr int feathers = 3;
    const QPointF stride = (back - pose.tip) / feathers;
    const QPointF bulge = (back - pose.wrist) * 0.1 + QPointF(-0.08, 0);
    for (int i = 1; i <= feathers; ++i)
        wing.quadTo(pose.tip + stride * (i - 0.5) + bulge, pose.tip + stride * i);
    wing.closeSubpath();
    return wing;
}

QPainterPath birdBody() {
    QPainterPath body({0.72, -0.1});
    body.cubicTo({0.7, -0.38}, {0.34, -0.4}, {0.24, -0.15});
    body.quadTo({-0.15, -0.16}, {-0.48, 0});
    body.lineTo({-0.92, -0.12});
    body.lineTo({-0.8, 0.08});
    body.lineTo({-0.9, 0.27});
    body.lineTo({-0.46, 0.19});
    body.cubicTo({-0.1, 0.46}, {0.62, 0.4}, {0.72, -0.1});
    return body;
}

void paintBird(Canvas& canvas, const WingPose& pose, const QTransform& cellToScreen, const QColor& colour) {
    static const QPainterPath body = birdBody();
    // The downstroke lifts the body a little.
    const QTransform placing = QTransform::fromTranslate(0, -0.05 * pose.tip.y()) * cellToScreen;
    QPainterPath beak({0.68, -0.2});
    beak.lineTo({0.94, -0.09});
    beak.lineTo({0.66, 0});
    canvas.path(placing.map(beak), Qt::NoPen, QColor(0xF5, 0x9E, 0x0B));
    canvas.path(placing.map(body), Qt::NoPen, colour);
    QPainterPath eye;
    eye.addEllipse({0.54, -0.16}, 0.075, 0.075);
    canvas.path(placing.map(eye), Qt::NoPen, Qt::white);
    QPainterPath pupil;
    pupil.addEllipse({0.56, -0.16}, 0.042, 0.042);
    canvas.path(placing.map(pupil), Qt::NoPen, Qt::black);
    const QPen outline(colour.darker(130), 0.035 * cellToScreen.m22(), Qt::SolidLine, Qt::RoundCap,
                       Qt::RoundJoin);
    canvas.path(placing.map(birdWing(pose)), outline, mixed(colour, Qt::white, 0.6));
}

// Like a real sheet, it is empty past its ends and shows two halves between cells.
void paintSpriteShape(const Shape& shape, Canvas& canvas) {
    const QPointF centre = canvas.map(shape.vec("at"));
    const double half = shape.number("radius") * canvas.viewport().scale;
    const double cell = shape.number("cell");
    const QRectF window(centre - QPointF(half, half), QSizeF(2 * half, 2 * half));
    if (half <= 0 || !window.intersects(canvas.viewport().screen))
        return;
    if (cell != std::floor(cell))
        canvas.painter().setClipRect(window, Qt::IntersectClip);
    const double across = shape.flag("mirrored") ? -half : half;
    const QColor colour = shape.colour(canvas, Tint::Position);
    double offset = -cell;
    for (const WingPose& pose : wingBeat) {
        if (std::abs(offset) < 1)
            paintBird(canvas, pose, {across, 0, 0, half, centre.x() + 2 * across * offset, centre.y()},
                      colour);
        ++offset;
    }
    shape.label(canvas, shape.vec("at"), colour, {0, 1}, half);
}

} // namespace

ShapeKinds objectShapes() {
    const ShapeKey at{"at", KeyType::Vector, needed};
    return {
        {"ship",
         {at, {"heading", KeyType::Vector}, {"push", KeyType::Vector}, {"radius"}},
         paintShipShape,
         ShapeKind::Solid},
        {"cue", {at, {"heading", KeyType::Vector, needed}, {"length"}}, paintCueShape},
        {"pointer", {at, {"hollow", KeyType::Boolean}}, paintPointerShape},
        {"limb",
         {{"from", KeyType::Vector, needed}, {"to", KeyType::Vector, needed}, {"radius"}},
         paintLimbShape,
         ShapeKind::Solid},
        {"sprite",
         {at,
          {"radius", KeyType::Number, needed},
          {"cell", KeyType::Number, needed},
          {"mirrored", KeyType::Boolean}},
         paintSpriteShape,
         ShapeKind::Solid},
    };
}

} // namespace motionlab
