#include "ui/paint/canvas/grid.h"
#include "ui/paint/shapes/paint_shapes.h"
#include "ui/paint/shapes/shape_kinds.h"

#include <algorithm>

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
    };
}

} // namespace motionlab
