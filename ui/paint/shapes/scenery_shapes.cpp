#include "core/math/random.h"
#include "ui/paint/canvas/grid.h"
#include "ui/paint/shapes/figures.h"
#include "ui/paint/shapes/paint_shapes.h"
#include "ui/paint/shapes/shape_kinds.h"

#include <QRadialGradient>

#include <algorithm>
#include <cmath>

namespace motionlab {
namespace {

void paintHatchedWall(Canvas& canvas, const QRectF& area, const QColor& colour) {
    if (area.width() <= 0 || area.height() <= 0)
        return;
    QPainterPath block;
    block.addRect(area);
    canvas.path(block, Qt::NoPen, mixed(canvas.palette().stage, colour, 0.16));
    // The lines are x + y = constant on the screen, so they carry on from one wall into the next.
    const Viewport window{area, toVec(area.topLeft()), 1};
    const double gap = 11 * canvas.unit();
    const QPen pen = canvas.pen({mixed(canvas.palette().stage, colour, 0.38), 0.5});
    const int last = static_cast<int>((area.right() + area.bottom()) / gap);
    for (int i = static_cast<int>((area.left() + area.top()) / gap); i <= last; ++i) {
        if (const auto stroke = window.clip({i * gap, 0}, {i * gap - 1, 1}, LineKind::Line, -canvas.unit())) {
            QPainterPath hatch(stroke->p1());
            hatch.lineTo(stroke->p2());
            canvas.path(hatch, pen);
        }
    }
}

void paintRoomShape(const Shape& shape, Canvas& canvas) {
    const std::string sides = shape.word("sides", "left right top bottom");
    const auto has = [&](std::string_view side) { return sides.find(side) != std::string::npos; };
    const QRectF view = canvas.viewport().screen;
    const QRectF room(canvas.map({}), canvas.map(shape.subject().machine.size()));
    // A side with no wall is open, so the walls next to it go on out of view.
    const double beyond = 20 * canvas.unit();
    const QRectF around = view.adjusted(-beyond, -beyond, beyond, beyond);
    const auto within = [&](bool walled, double wall, double open, double low, double high) {
        return std::clamp(walled ? wall : open, low, high);
    };
    const QRectF inside(
        QPointF(within(has("left"), room.left(), around.left(), around.left(), around.right()),
                within(has("top"), room.top(), around.top(), around.top(), around.bottom())),
        QPointF(within(has("right"), room.right(), around.right(), around.left(), around.right()),
                within(has("bottom"), room.bottom(), around.bottom(), around.top(), around.bottom())));
    const Ink ink = shape.ink(canvas, Tint::Wall);
    for (const QRectF& wall : {QRectF(around.topLeft(), QPointF(inside.left(), around.bottom())),
                               QRectF(QPointF(inside.right(), around.top()), around.bottomRight()),
                               QRectF(around.topLeft(), QPointF(around.right(), inside.top())),
                               QRectF(QPointF(around.left(), inside.bottom()), around.bottomRight())})
        paintHatchedWall(canvas, wall & view, ink.colour);
    const double half = ink.thickness * canvas.unit();
    QPainterPath faces;
    faces.addRect(inside.adjusted(-half, -half, half, half));
    canvas.path(faces, canvas.pen(ink));
}

void paintGridShape(const Shape& shape, Canvas& canvas) {
    paintGrid(canvas, shape.number("step"), shape.flag("numbers", true) && !shape.subject().isMagnified);
}

// The lines that touch two circles on the outside.
void joinCircles(Canvas& canvas, Vec2 small, double smallRadius, Vec2 large, double largeRadius,
                 const Ink& ink) {
    const double distance = length(large - small);
    if (distance <= largeRadius - smallRadius)
        return;
    const Vec2 along = (large - small) / distance;
    const double lean = (smallRadius - largeRadius) / distance;
    for (const double side : {-1.0, 1.0}) {
        const Vec2 out = along * lean + perpendicular(along) * (side * std::sqrt(1 - lean * lean));
        canvas.line(small + out * smallRadius, large + out * largeRadius, ink);
    }
}

void paintMagnifierShape(const Shape& shape, Canvas& canvas) {
    const Subject& subject = shape.subject();
    const Vec2 at = shape.vec("at");
    const Vec2 lens = shape.vec("lens");
    const double radius = shape.number("radius");
    const double onScreen = radius * canvas.viewport().scale;
    if (subject.isMagnified || onScreen < 1 || onScreen > canvas.viewport().screen.width())
        return;
    const double zoom = std::clamp(shape.number("zoom", 4), 1.0, 1000.0);
    const QColor colour = shape.colour(canvas, Tint::Muted);
    canvas.circle(at, radius / zoom, {colour, 0.7});
    joinCircles(canvas, at, radius / zoom, lens, radius, {withAlpha(colour, 0.6), 0.5, true});
    canvas.circle(lens, radius, {canvas.palette().stage, 0, false, 1});

    QRectF glass(0, 0, 2 * onScreen, 2 * onScreen);
    glass.moveCenter(canvas.map(lens));
    const Viewport enlarged{glass, at - Vec2{radius, radius} / zoom, canvas.viewport().scale * zoom};
    Canvas inside(canvas.painter(), enlarged, {&canvas.palette(), canvas.look().emphasis}, canvas.unit());
    QPainterPath rim;
    rim.addEllipse(glass);
    canvas.painter().save();
    canvas.painter().setClipPath(rim, Qt::IntersectClip);
    const std::vector<Section>& sections = subject.activity.lesson().shapes;
    paintShapes(inside, {subject.activity, subject.run, subject.machine, false, true},
                std::span(sections.data(), &shape.section()));
    canvas.painter().restore();
    canvas.circle(lens, radius, {colour, 2});
    inside.paintLabels();
    for (const QRectF& taken : inside.layout().taken())
        canvas.layout().reserve(taken);
    canvas.layout().avoid(glass.center(), onScreen);
    shape.label(canvas, lens, colour, {0, 1}, onScreen + 3, QStringLiteral("×%1").arg(zoom));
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
        canvas.path(placingAt(canvas, at, {1, 0}, size).map(sparkle), Qt::NoPen, withAlpha(colour, 0.45));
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
    constexpr QRgb lamplight = 0xFFD23F;
    QRadialGradient glow(canvas.map({starts[0], starts[1]}), length(size) * canvas.viewport().scale / 2);
    glow.setColorAt(0, mixed(canvas.palette().stage, lamplight, 0.6));
    glow.setColorAt(1, mixed(canvas.palette().stage, lamplight, 0.2));
    canvas.path(lit, Qt::NoPen, glow);
}

} // namespace

ShapeKinds sceneryShapes() {
    return {
        {"room", {{"sides", KeyType::Words, false, {"left", "right", "top", "bottom"}}}, paintRoomShape},
        {"grid", {{"step"}, {"numbers", KeyType::Boolean}}, paintGridShape},
        {"magnifier",
         {{"at", KeyType::Vector, needed},
          {"lens", KeyType::Vector, needed},
          {"radius", KeyType::Number, needed},
          {"zoom"}},
         paintMagnifierShape},
        {"stars", {{"count"}}, paintStarsShape},
        {"table", {{"rail"}}, paintTableShape},
        {"light",
         {{"each", KeyType::Words, needed},
          {"from", KeyType::Vector, needed},
          {"to", KeyType::Vector, needed}},
         paintLightShape,
         ShapeKind::Bulk},
    };
}

} // namespace motionlab
