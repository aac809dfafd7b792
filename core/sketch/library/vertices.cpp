#include "core/sketch/library/surface.h"
#include "core/sketch/parse/limits.h"

// beginShape() and what goes with it, and curves.
namespace motionlab::sketch::library {
namespace {

using Vertex = Outline::Vertex;
using Verb = PathStep::Kind;

enum OutlineKind : std::uint8_t {
    polygonKind,
    points,
    lines,
    triangles,
    triangleStrip,
    triangleFan,
    quads,
    quadStrip
};

std::vector<Vertex>& contourOf(Surface& surface) {
    return surface.outline.inContour ? surface.outline.contours.back() : surface.outline.contours.front();
}

void addVertex(const Call& c, Verb kind, double x, double y, bool curved = false) {
    Surface& surface = target(c);
    c.vm.charge(100);
    if (contourOf(surface).size() + surface.outline.contours.size() > limits::vertices)
        throw vm::Fault{
            vm::Cause::Stopped,
            {TRANSLATABLE("core", "A shape can have at most %1 vertices. Start each one with beginShape()."),
             {std::to_string(limits::vertices)}}};
    const drawing::Paint paint = paintOf(surface);
    contourOf(surface).push_back({{kind, x, y}, curved, paint.fill, paint.stroke});
}

PathStep lastPoint(const Call& c) {
    if (contourOf(target(c)).empty())
        slip(TRANSLATABLE("core", "A curve needs a start. Put a vertex() before this line."));
    return contourOf(target(c)).back().step;
}

void addQuadratic(const Call& c, double controlX, double controlY, double x, double y) {
    const PathStep from = lastPoint(c);
    addVertex(c, Verb::Curve, (from.x + 2 * controlX) / 3, (from.y + 2 * controlY) / 3);
    addVertex(c, Verb::Curve, (x + 2 * controlX) / 3, (y + 2 * controlY) / 3);
    addVertex(c, Verb::Curve, x, y);
}

// p5.js 2 takes a curve's points one at a time, the first included.
void bezierVertex(const Call& c) {
    std::vector<Vertex>& contour = contourOf(target(c));
    if (c.count() >= 6) {
        lastPoint(c);
        for (int i = 0; i < 6; i += 2)
            addVertex(c, Verb::Curve, c.number(i), c.number(i + 1));
    } else if (target(c).bezierOrder == 3 || contour.empty()) {
        addVertex(c, contour.empty() ? Verb::Line : Verb::Curve, c.number(0), c.number(1));
    } else if (const PathStep control = contour.back().step; control.kind == Verb::Move) {
        contour.pop_back();
        addQuadratic(c, control.x, control.y, c.number(0), c.number(1));
    } else {
        addVertex(c, Verb::Move, c.number(0), c.number(1));
    }
}

// A Catmull-Rom spline through all but the first and the last.
void addSpline(std::vector<PathStep>& steps, std::span<const Vertex> through, double tightness, bool starts) {
    const double pull = (1 - tightness) / 6;
    for (std::size_t i = 1; i + 2 < through.size(); ++i) {
        const auto [a, b, c, d] =
            std::array{through[i - 1].step, through[i].step, through[i + 1].step, through[i + 2].step};
        if (i == 1 && starts)
            steps.push_back({Verb::Move, b.x, b.y});
        steps.push_back({Verb::Curve, b.x + pull * (c.x - a.x), b.y + pull * (c.y - a.y)});
        steps.push_back({Verb::Curve, c.x + pull * (b.x - d.x), c.y + pull * (b.y - d.y)});
        steps.push_back({Verb::Curve, c.x, c.y});
    }
}

void addContour(std::vector<PathStep>& steps, std::vector<Vertex> contour, bool closes, const World& world,
                double tightness) {
    const std::size_t first = steps.size();
    // One curveVertex() makes all of p5's shape a spline.
    if (!world.isJava() && std::ranges::any_of(contour, &Vertex::curved)) {
        const std::vector<Vertex> given = contour;
        if (world.modern)
            contour.insert(contour.begin(), closes ? given.back() : given.front());
        if (closes || world.modern)
            contour.insert(contour.end(), {closes ? given.front() : given.back(),
                                           closes && world.modern ? given[1 % given.size()] : given.front()});
        if (world.modern && !closes)
            contour.pop_back();
        addSpline(steps, contour, tightness, true);
        if (closes && !world.modern && steps.size() > first)
            steps.push_back({Verb::Line, given[0].step.x, given[0].step.y});
        contour.clear();
    }
    for (auto vertex = contour.begin(); vertex != contour.end();) {
        const auto end =
            std::find_if_not(vertex, contour.end(), [](const Vertex& each) { return each.curved; });
        if (end != vertex) {
            addSpline(steps, {std::exchange(vertex, end), end}, tightness, steps.size() == first);
        } else {
            steps.push_back(
                {steps.size() == first ? Verb::Move : vertex->step.kind, vertex->step.x, vertex->step.y});
            ++vertex;
        }
    }
    if (closes && steps.size() > first)
        steps.push_back({Verb::Close});
}

// Each piece has the colours that were set at its last vertex.
void drawPieces(const Call& c, Surface& surface, const std::vector<Vertex>& all) {
    struct Pattern {
        std::size_t stride;
        std::vector<std::size_t> corners;
    };
    static const std::array<Pattern, 7> patterns{{{1, {0}},
                                                  {2, {0, 1}},
                                                  {3, {0, 1, 2}},
                                                  {1, {0, 1, 2}},
                                                  {1, {0, 1, 2}},
                                                  {4, {0, 1, 2, 3}},
                                                  {2, {0, 2, 3, 1}}}};
    const Pattern& pattern = patterns[surface.outline.kind - 1];
    const std::size_t size = pattern.corners.size();
    for (std::size_t first = 0; first + size <= all.size(); first += pattern.stride) {
        drawing::Paint paint = paintOf(surface);
        paint.fill = worldOf(c).isJava() || surface.style.fills ? all[first + size - 1].fill : 0;
        paint.stroke = worldOf(c).isJava() || surface.style.strokes ? all[first + size - 1].stroke : 0;
        std::vector<PathStep> steps;
        for (const std::size_t corner : pattern.corners) {
            const PathStep& at =
                all[corner == 0 && surface.outline.kind == triangleFan ? 0 : first + corner].step;
            steps.push_back({corner == 0 ? Verb::Move : Verb::Line, at.x, at.y});
        }
        if (size <= 2) {
            draw(c, surface,
                 {size == 1 ? Figure::Point : Figure::Line, steps[0].x, steps[0].y,
                  steps.back().x - steps[0].x, steps.back().y - steps[0].y, 0, 0, paint});
        } else {
            steps.push_back({Verb::Close});
            drawPath(c, surface, steps, paint);
        }
    }
}

void endShape(const Call& c) {
    static const Choices closing("CLOSE");
    Surface& surface = target(c);
    const Outline& outline = surface.outline;
    if (outline.kind != polygonKind)
        return drawPieces(c, surface, outline.contours[0]);
    std::vector<PathStep> steps;
    for (std::size_t i = 0; i < outline.contours.size(); ++i)
        addContour(steps, outline.contours[i], i > 0 || closing.find(c, 0).has_value(), worldOf(c),
                   surface.tightness);
    drawPath(c, surface, steps, paintOf(surface));
}

void beginShape(const Call& c) {
    static const Choices kinds(
        "POLYGON POINTS LINES TRIANGLES TRIANGLE_STRIP TRIANGLE_FAN QUADS QUAD_STRIP QUAD");
    Outline& outline = target(c).outline;
    const int kind = kinds.find(c, 0).value_or(polygonKind);
    outline.kind = kind > quadStrip ? quads : kind;
    outline.contours.resize(1);
    outline.contours[0].clear();
    outline.inContour = false;
}

void curveOf(const Call& c, bool isSpline) {
    Surface& surface = target(c);
    std::vector<Vertex> given(4);
    for (int i = 0; i < 4; ++i)
        given[i] = {{Verb::Curve, c.number(2 * i), c.number(2 * i + 1)}, isSpline};
    std::vector<PathStep> steps;
    addContour(steps, given, false, worldOf(c), surface.tightness);
    drawing::Paint paint = paintOf(surface);
    paint.fill = isSpline && !worldOf(c).isJava() && !surface.style.strokes ? 0 : paint.fill;
    drawPath(c, surface, steps, paint);
}

// The point of a Bézier curve or a spline, or the slope there.
double along(const Call& c, bool isSpline, bool slope) {
    const double pull = (1 - target(c).tightness) / 6;
    const double t = c.number(4);
    const double u = 1 - t;
    const auto [a, b, d, e] = isSpline
                                  ? std::array{c.number(1), c.number(1) + pull * (c.number(2) - c.number(0)),
                                               c.number(2) + pull * (c.number(1) - c.number(3)), c.number(2)}
                                  : std::array{c.number(0), c.number(1), c.number(2), c.number(3)};
    const double result = slope ? 3 * (u * u * (b - a) + 2 * u * t * (d - b) + t * t * (e - d))
                                : u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * d + t * t * t * e;
    return worldOf(c).isJava() ? static_cast<float>(result) : result;
}

} // namespace

Entries vertexNatives() {
    const auto curveVertex = [](const Call& c) { addVertex(c, Verb::Line, c.number(0), c.number(1), true); };
    const auto curve = [](const Call& c) { curveOf(c, true); };
    const auto curvePoint = [](const Call& c) { return along(c, true, false); };
    const auto curveTangent = [](const Call& c) { return along(c, true, true); };
    return {
        {"beginShape", [](const Call& c) { beginShape(c); }},
        {"endShape", [](const Call& c) { endShape(c); }},
        {"vertex", [](const Call& c) { addVertex(c, Verb::Line, c.number(0), c.number(1)); }},
        {"curveVertex", curveVertex},
        {"splineVertex", curveVertex},
        {"bezierVertex", [](const Call& c) { bezierVertex(c); }},
        {"bezierOrder", [](const Call& c) { target(c).bezierOrder = c.whole(0) == 2 ? 2 : 3; }},
        {"quadraticVertex",
         [](const Call& c) { addQuadratic(c, c.number(0), c.number(1), c.number(2), c.number(3)); }},
        {"beginContour",
         [](const Call& c) {
             c.vm.charge(10'000);
             target(c).outline.contours.emplace_back();
             target(c).outline.inContour = true;
         }},
        {"endContour", [](const Call& c) { target(c).outline.inContour = false; }},
        {"bezier", [](const Call& c) { curveOf(c, false); }},
        {"curve", curve},
        {"spline", curve},
        {"curveTightness", [](const Call& c) { target(c).tightness = c.number(0); }},
        {"bezierPoint", [](const Call& c) { return along(c, false, false); }},
        {"bezierTangent", [](const Call& c) { return along(c, false, true); }},
        {"curvePoint", curvePoint},
        {"splinePoint", curvePoint},
        {"curveTangent", curveTangent},
        {"splineTangent", curveTangent},
        // Both real ones draw true curves in 2D, whatever these say.
        {"bezierDetail", [](const Call&) {}},
        {"curveDetail", [](const Call&) {}},
    };
}

} // namespace motionlab::sketch::library
