#include "core/math/decimal.h"

#include "core/math/exact/integers.h"

#include <algorithm>

namespace motionlab {
namespace {

// The double that means exactly `units` * 10^-places, if there is one.
std::optional<double> exactDouble(const exact::Integer& units, int places) {
    const double value = exact::quotient(units, exact::powerOfTen(places));
    if (!std::isfinite(value))
        return std::nullopt;
    const exact::Decimal written(value);
    if (written.places > places || written.inUnits(places) != units)
        return std::nullopt;
    return value;
}

} // namespace

double addDecimals(double a, double b) {
    if (a == 0 || b == 0 || !std::isfinite(a + b))
        return a + b;
    const exact::Decimal first(a);
    const exact::Decimal second(b);
    const int places = std::max({0, first.places, second.places});
    return exact::quotient(first.inUnits(places) + second.inUnits(places), exact::powerOfTen(places));
}

Vec2 addDecimals(Vec2 a, Vec2 b) {
    return {addDecimals(a.x, b.x), addDecimals(a.y, b.y)};
}

double nearestMultiple(double value, double step) {
    const double count = std::round(value / step);
    if (!std::isfinite(count * step))
        return value;
    const exact::Decimal size(step);
    const int places = std::max(0, size.places);
    return exact::quotient(exact::Decimal(count).inUnits(0) * size.inUnits(places),
                           exact::powerOfTen(places));
}

std::optional<Vec2> decimalPointOn(const Line& line, Vec2 position, double tolerance) {
    if (hasFractions(line))
        return std::nullopt;
    if (line.a == line.b)
        return line.kind == LineKind::Segment ? std::optional(line.a) : std::nullopt;
    const Vec2 direction = line.b - line.a;
    const double nearest = dot(position - line.a, direction) / dot(direction, direction);
    if (!std::isfinite(nearest))
        return std::nullopt;
    if (line.kind != LineKind::Line && nearest <= 0)
        return line.a;
    if (line.kind == LineKind::Segment && nearest >= 1)
        return line.b;

    // Points with the line's own number of places are evenly spaced along it, `steps` from a to b.
    // Each further place puts ten times as many between them.
    const exact::Pair scaled(line, line);
    const exact::Integer steps = gcd(abs(scaled.u.x), abs(scaled.u.y));
    const exact::Point step{scaled.u.x / steps, scaled.u.y / steps};
    constexpr int mostDigits = 17;
    for (int extra = 0; extra <= mostDigits; ++extra) {
        const exact::Integer finer = exact::powerOfTen(extra);
        const double count = exact::quotient(steps * finer, 1);
        const double taken = std::round(nearest * count);
        if (!(std::abs(taken / count - nearest) * length(direction) <= tolerance))
            continue;
        const exact::Integer k = exact::Decimal(taken).inUnits(0);
        if (line.kind == LineKind::Segment && k >= steps * finer)
            return line.b;
        const auto x = exactDouble(scaled.start.x * finer + step.x * k, scaled.places + extra);
        const auto y = exactDouble(scaled.start.y * finer + step.y * k, scaled.places + extra);
        if (x && y)
            return Vec2{*x, *y};
    }
    return std::nullopt;
}

} // namespace motionlab
