#include "core/text/numbers.h"
#include "ui/paint/shapes/figures.h"
#include "ui/paint/shapes/shape_kinds.h"

#include <algorithm>

namespace motionlab {
namespace {

Vec2 farEndOf(const Shape& shape) {
    return shape.vec("to", shape.vec("from") + shape.vec("by"));
}

// The side of a line that is above it, or to the right of an upright one.
Vec2 upperSideOf(Vec2 along) {
    const Vec2 side = perpendicular(along);
    return along == Vec2{} ? Vec2{1, -1} : (side.y < 0 || (side.y == 0 && side.x > 0)) ? side : -side;
}

// The middle of as much of a segment as is in view.
Vec2 visibleMiddle(const Canvas& canvas, Vec2 from, Vec2 to) {
    const std::optional<QLineF> shown = canvas.viewport().clip(from, to);
    return shown ? canvas.viewport().toStage(shown->center()) : (from + to) / 2;
}

void paintLineShape(const Shape& shape, Canvas& canvas) {
    const Vec2 from = shape.vec("from");
    const Vec2 to = farEndOf(shape);
    const std::string extend = shape.word("extend");
    const Ink ink = shape.ink(canvas);
    canvas.line(from, to, ink,
                extend == "ray"    ? LineKind::Ray
                : extend == "line" ? LineKind::Line
                                   : LineKind::Segment);
    shape.label(canvas, visibleMiddle(canvas, from, to), ink.colour, upperSideOf(to - from),
                (2 + ink.thickness) * canvas.unit());
}

void paintArrowShape(const Shape& shape, Canvas& canvas) {
    const Vec2 from = shape.vec("from");
    const Vec2 to = farEndOf(shape);
    const Vec2 by = to - from;
    const Ink ink = shape.ink(canvas);
    Vec2 side = upperSideOf(by);
    if (shape.flag("components")) {
        paintComponents(canvas, from, by, ink.colour, shape.text("x-label"), shape.text("y-label"));
        // The parts lie on one side of the arrow, so its own label takes the other.
        if (dot(side, {by.x, 0}) > 0)
            side = -side;
    }
    canvas.arrow(from, to, ink);
    const std::optional<QLineF> shown = canvas.viewport().clip(from, to);
    if (shown && by != Vec2{} && shape.word("label-at") == "tip")
        shape.label(canvas, canvas.viewport().toStage(shown->p2()), ink.colour, by, 2 * canvas.unit());
    else
        shape.label(canvas, visibleMiddle(canvas, from + by * 0.2, to), ink.colour, side, 5 * canvas.unit());
}

void paintArcShape(const Shape& shape, Canvas& canvas) {
    const Vec2 at = shape.vec("at");
    const Vec2 first = normalize(shape.vec("from"));
    const Vec2 second = normalize(shape.vec("to"));
    if (first == Vec2{} || (second == Vec2{} && !shape.has("angle")))
        return;
    const double between = degrees(std::atan2(cross(first, second), dot(first, second)));
    const double sweep = std::clamp(shape.number("angle", between), -360.0, 360.0);
    const double radius = shape.number("radius", canvas.onStage(36));
    const auto toward = [&](double angle) {
        return first * std::cos(radians(angle)) + perpendicular(first) * std::sin(radians(angle));
    };
    std::vector<Vec2> rim;
    double extent = radius;
    if (std::abs(std::abs(sweep) - 90) < 1e-6) {
        const double side = std::min(radius * 0.7, canvas.onStage(16));
        rim = {at + first * side, at + (first + toward(sweep)) * side, at + toward(sweep) * side};
        extent = side * std::numbers::sqrt2;
    } else {
        const int steps = 2 + static_cast<int>(std::abs(sweep) / 4);
        for (int i = 0; i <= steps; ++i)
            rim.push_back(at + toward(sweep * i / steps) * radius);
    }
    const Ink ink = shape.ink(canvas, Tint::Ink, 0.14);
    canvas.polyline(rim, {ink.colour, ink.thickness * 0.8, ink.dashed});
    rim.push_back(at);
    canvas.polygon(rim, {ink.colour, 0, false, ink.fill});
    shape.label(canvas, at + toward(sweep / 2) * extent, ink.colour, toward(sweep / 2));
}

void paintMeasureShape(const Shape& shape, Canvas& canvas) {
    const Vec2 from = shape.vec("from");
    const Vec2 to = shape.vec("to");
    const double offset = shape.number("offset");
    const Vec2 across = perpendicular(normalize(to - from));
    const Vec2 start = from + across * offset;
    const Vec2 end = to + across * offset;
    Ink ink = shape.ink(canvas);
    const Vec2 tick = across * canvas.onStage(7);
    for (const Vec2 point : {from, to}) {
        const Vec2 moved = point + across * offset;
        canvas.line(point, moved, {withAlpha(ink.colour, 0.6), 0.5, true});
        canvas.line(moved - tick, moved + tick, {ink.colour, ink.thickness * 0.7});
    }
    const Vec2 middle = (start + end) / 2;
    ink.thickness *= 0.42;
    canvas.arrow(middle, start, {ink.colour, ink.thickness});
    canvas.arrow(middle, end, {ink.colour, ink.thickness});
    canvas.line(start, end, {ink.colour, ink.thickness * 1.7});
    shape.label(canvas, visibleMiddle(canvas, start, end), ink.colour,
                offset == 0 ? upperSideOf(to - from) : across * offset, 5 * canvas.unit(),
                QString::fromStdString(roundedDecimal(length(to - from), 1)));
}

void paintCoilShape(const Shape& shape, Canvas& canvas) {
    const Vec2 from = shape.vec("from");
    const Vec2 to = shape.vec("to");
    const double span = length(to - from);
    const Vec2 along = span > 0 ? (to - from) / span : Vec2{0, 1};
    const double radius = shape.number("width", canvas.onStage(26)) / 2;
    const int halfTurns = 2 * shape.count("turns", 10, 1, 100) + 1;
    const double lead = std::min(span * 0.12, radius * 1.5);
    // A helix seen a little from one end, so that its loops overlap as wire does.
    const double tilt = std::min(radius * 0.35, span * 0.1);
    const auto wire = [&](double turn) {
        const double phase = turn * std::numbers::pi;
        const double advance = lead + tilt + (span - 2 * (lead + tilt)) * turn / halfTurns;
        return from + along * (advance - tilt * std::cos(phase)) +
               perpendicular(along) * (radius * std::sin(phase));
    };
    const Ink front = shape.ink(canvas, Tint::Wall);
    const Ink back{mixed(front.colour, canvas.palette().stage, 0.5), front.thickness, front.dashed};
    constexpr int pieces = 10;
    for (const bool isFront : {false, true}) {
        for (int half = 0; half <= halfTurns; ++half) {
            if ((half % 2 == 0) != isFront)
                continue;
            std::vector<Vec2> points;
            for (int i = 0; i <= pieces; ++i)
                points.push_back(wire(std::clamp<double>(half - 0.5 + 1.0 * i / pieces, 0, halfTurns)));
            canvas.polyline(points, isFront ? front : back);
        }
    }
    canvas.line(from, wire(0), front);
    canvas.line(wire(halfTurns), to, front);
    canvas.layout().avoid(QLineF(canvas.map(from), canvas.map(to)));
    shape.label(canvas, (from + to) / 2, front.colour, upperSideOf(along), radius * canvas.viewport().scale);
}

void paintRulerShape(const Shape& shape, Canvas& canvas) {
    const Vec2 from = shape.vec("from");
    const Vec2 span = shape.vec("to") - from;
    const int parts = shape.count("parts", 5, 1, 100);
    const double gap = shape.number("step", 50) / parts;
    constexpr double mostTicks = 1000;
    if (gap <= 0 || length(span) > gap * mostTicks)
        return;
    const Vec2 along = normalize(span);
    const Vec2 out = std::abs(along.x) >= std::abs(along.y) ? Vec2{0, 1} : Vec2{1, 0};
    const QColor colour = shape.colour(canvas, Tint::Muted);
    canvas.line(from, from + span, {colour, 0.7});
    for (int tick = 0; tick <= static_cast<int>(length(span) / gap + 1e-9); ++tick) {
        const bool numbered = tick % parts == 0;
        const Vec2 at = from + along * (gap * tick);
        const Vec2 end = at + out * canvas.onStage(numbered ? 10 : 5);
        canvas.line(at, end, {colour, numbered ? 0.7 : 0.45});
        if (numbered)
            canvas.label({scaleNumber(gap * tick), end, colour, out, 0, 0.85, false, 1, true});
    }
}

} // namespace

ShapeKinds diagramShapes() {
    const ShapeKey from{"from", KeyType::Vector, needed};
    const ShapeKey end{"to", KeyType::Vector, needed};
    const ShapeKey to{"to", KeyType::Vector};
    const ShapeKey by{"by", KeyType::Vector};
    return {
        {"line",
         {from, to, by, {"extend", KeyType::Words, false, {"segment", "ray", "line"}}},
         paintLineShape,
         ShapeKind::Solid,
         {"to", "by"}},
        {"arrow",
         {from,
          to,
          by,
          {"components", KeyType::Boolean},
          {"x-label", KeyType::Text},
          {"y-label", KeyType::Text},
          {"label-at", KeyType::Words, false, {"middle", "tip"}}},
         paintArrowShape,
         ShapeKind::Plain,
         {"to", "by"}},
        {"arc",
         {{"at", KeyType::Vector, needed}, from, to, {"angle"}, {"radius"}},
         paintArcShape,
         ShapeKind::Plain,
         {"to", "angle"}},
        {"measure", {from, end, {"offset"}}, paintMeasureShape},
        {"coil", {from, end, {"turns"}, {"width"}}, paintCoilShape},
        {"ruler", {from, end, {"step"}, {"parts"}}, paintRulerShape},
    };
}

} // namespace motionlab
