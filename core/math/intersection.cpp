#include "core/math/intersection.h"

#include <algorithm>

namespace motionlab {
namespace {

// With u = 2^-53 and coordinates up to M, a double is within uM of its exact value, a difference of two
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

// For lines known not to be parallel. Joined ends are common, and need no arithmetic.
Intersection intersectNearAnEnd(const Line& first, const Line& second) {
    for (const int one : {0, 1}) {
        for (const int other : {0, 1}) {
            if (hasEnd(first, one) && hasEnd(second, other) && isSamePlace(first, one, second, other))
                return {Verdict::Touch, endOf(first, one)};
        }
    }
    return intersectExactly(first, second);
}

} // namespace

Intersection detail::intersectAnyLines(const Line& first, const Line& second) {
    if (isAbsent(first) || isAbsent(second))
        return {Verdict::Undefined};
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
    // The one branch that cannot be predicted does not wait for `doubt` to be worked out.
    if (margin < 0)
        return -margin > doubt ? Intersection{} : intersectNearAnEnd(first, second);
    if (!(margin > doubt))
        return intersectNearAnEnd(first, second);

    // Going along a line magnifies the error by its length, so the other line may do better.
    const double productError = crossProductError * (lengths + crossProductError * reach);
    const auto isAccurate = [&](Vec2 direction, double along) {
        return productError * (1 + std::abs(along)) * taxicabLength(direction) < 5e-13 * denominator;
    };
    if (const double s = sNumerator / denominator; isAccurate(u, s))
        return {Verdict::Cross, first.a + u * s};
    if (const double t = tNumerator / denominator; isAccurate(v, t))
        return {Verdict::Cross, second.a + v * t};
    return intersectExactly(first, second);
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
