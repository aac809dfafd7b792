#include "ui/session/lines/plane.h"

#include "core/text/numbers.h"

#include <algorithm>

namespace motionlab {
namespace {

// A narrower view would have pixels that no double tells apart.
double narrowestView(Vec2 about) {
    return std::max({1e-100, std::abs(about.x) * 1e-11, std::abs(about.y) * 1e-11});
}

} // namespace

double roundStep(double least) {
    const int power = static_cast<int>(std::floor(std::log10(least)));
    // Read from text, so that it is the double nearest to the decimal.
    for (const char* digits : {"1e", "2e", "5e", "10e"}) {
        const double step = parseNumber(digits + std::to_string(power)).value_or(least);
        if (step >= least)
            return step;
    }
    return least;
}

Box zoomedBox(const Box& box, double factor, Vec2 about) {
    const double width = std::clamp(box.size.x / factor, narrowestView(about), 8 * maxCoordinate);
    const double ratio = width / box.size.x;
    return {about + (box.corner - about) * ratio, box.size * ratio};
}

Box boxAround(const Lines& lines, double share) {
    Vec2 low = lines.front().a;
    Vec2 high = low;
    for (const Line& line : lines) {
        low = {std::min({low.x, line.a.x, line.b.x}), std::min({low.y, line.a.y, line.b.y})};
        high = {std::max({high.x, line.a.x, line.b.x}), std::max({high.y, line.a.y, line.b.y})};
    }
    const Vec2 middle = (low + high) / 2;
    const double extent = low == high ? 10 : std::max(high.x - low.x, high.y - low.y);
    const double margin = std::max(extent * share, narrowestView(middle));
    const Vec2 size = high - low + Vec2{margin, margin};
    return {middle - size / 2, size};
}

Vec2 nearestOn(const Line& line, Vec2 point) {
    const Vec2 along = line.b - line.a;
    const double s = dot(point - line.a, along) / dot(along, along);
    if (!std::isfinite(s) || (s <= 0 && line.kind != LineKind::Line))
        return line.a;
    return s >= 1 && line.kind == LineKind::Segment ? line.b : line.a + along * s;
}

Line sharedPart(const Line& first, const Intersection& overlap) {
    const Vec2 along = first.b - first.a;
    if (overlap.point && overlap.end)
        return {*overlap.point, *overlap.end};
    if (overlap.point)
        return {*overlap.point, *overlap.point + along, LineKind::Ray};
    if (overlap.end)
        return {*overlap.end, *overlap.end - along, LineKind::Ray};
    return {first.a, first.b, LineKind::Line};
}

} // namespace motionlab
