#include "core/math/intersection.h"

#include <algorithm>

namespace motionlab {
namespace {

double taxicabLength(Vec2 v) {
    return std::abs(v.x) + std::abs(v.y);
}

double largestCoordinate(const Line& line) {
    return std::max(std::max(std::abs(line.a.x), std::abs(line.a.y)),
                    std::max(std::abs(line.b.x), std::abs(line.b.y)));
}

// With u = 2^-53 and coordinates up to M, a double is within uM of its decimal, a difference of two
// within 4uM, and the cross product of two differences within 8uM(their taxicab lengths + 4uM).
constexpr double crossProductError = 8 * 0x1p-53;
// More than anything that underflow can lose.
constexpr double underflowError = 1e-290;

// How far numerator / denominator is inside the line's range, times the positive denominator.
double marginInRange(LineKind kind, double numerator, double denominator) {
    if (kind == LineKind::Segment)
        return std::min(numerator, denominator - numerator);
    return kind == LineKind::Ray ? numerator : denominator;
}

bool endsAt(const Line& line, Vec2 point) {
    return (line.kind != LineKind::Line && line.a == point) ||
           (line.kind == LineKind::Segment && line.b == point);
}

// For lines known not to be parallel. Joined ends are common, and need no arithmetic.
Intersection intersectNearAnEnd(const Line& first, const Line& second) {
    for (const Vec2 point : {first.a, first.b}) {
        if (endsAt(first, point) && endsAt(second, point))
            return {Verdict::Touch, point};
    }
    return intersectExactly(first, second);
}

} // namespace

Intersection intersect(const Line& first, const Line& second) {
    const Vec2 u = first.b - first.a;
    const Vec2 v = second.b - second.a;
    const Vec2 w = second.a - first.a;
    const double sign = std::copysign(1.0, cross(u, v));
    const double denominator = std::abs(cross(u, v));
    const double sNumerator = cross(w, v) * sign;
    const double tNumerator = cross(w, u) * sign;
    const double margin = std::min(marginInRange(first.kind, sNumerator, denominator),
                                   marginInRange(second.kind, tNumerator, denominator));

    // A margin holds the errors of two cross products. `reach` is at least M, and cheaper to find.
    const double lengths = taxicabLength(u) + taxicabLength(v) + taxicabLength(w);
    const double reach = taxicabLength(first.a) + lengths;
    const double doubt =
        reach * (lengths + crossProductError * reach) * (3 * crossProductError) + underflowError;
    // Written so that an overflow or a NaN also counts as doubt.
    if (!(denominator > doubt))
        return intersectExactly(first, second);
    if (!(std::abs(margin) > doubt))
        return intersectNearAnEnd(first, second);
    if (margin < 0)
        return {};

    // Going along the shorter line magnifies the error least.
    const bool alongFirst = taxicabLength(u) < taxicabLength(v);
    const Line& shorter = alongFirst ? first : second;
    const Vec2 direction = shorter.b - shorter.a;
    const double along = (alongFirst ? sNumerator : tNumerator) / denominator;
    const double magnitude = std::max(largestCoordinate(first), largestCoordinate(second));
    const double productError = crossProductError * (lengths + crossProductError * magnitude);
    const bool accurate =
        productError * (1 + std::abs(along)) * taxicabLength(direction) < 5e-13 * denominator;
    if (!accurate)
        return intersectExactly(first, second);
    return {Verdict::Cross, shorter.a + direction * along};
}

std::string_view verdictName(Verdict verdict) {
    switch (verdict) {
    case Verdict::Cross: return "cross";
    case Verdict::Touch: return "touch";
    case Verdict::Overlap: return "overlap";
    case Verdict::Parallel: return "parallel";
    case Verdict::None: return "none";
    case Verdict::Undefined: break;
    }
    return "undefined";
}

} // namespace motionlab
