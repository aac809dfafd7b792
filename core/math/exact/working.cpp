#include "core/math/working.h"

#include "core/math/exact/integers.h"

namespace motionlab {
namespace {

using exact::Integer;

Range testRange(LineKind kind, const Integer& numerator, const Integer& denominator) {
    if (kind == LineKind::Line)
        return Range::Inside;
    if (numerator.is_zero())
        return Range::AtStart;
    if (numerator.sign() != denominator.sign())
        return Range::BeforeStart;
    if (kind == LineKind::Ray)
        return Range::Inside;
    if (numerator == denominator)
        return Range::AtEnd;
    return abs(numerator) < abs(denominator) ? Range::Inside : Range::PastEnd;
}

bool isCollinear(const exact::Pair& pair) {
    return pair.uCrossV.is_zero() && pair.wCrossV.is_zero() && pair.wCrossU.is_zero();
}

// A verdict whose points are among the four given ones, the first line's before the second's. A crossing is
// none of them.
struct Judgement {
    Verdict verdict = Verdict::None;
    std::optional<int> point;
    std::optional<int> end;
};

bool isZero(const exact::Point& vector) {
    return vector.x.is_zero() && vector.y.is_zero();
}

Judgement judgeCollinear(const Line& first, const Line& second, const exact::Pair& pair, Verdict ifApart) {
    const exact::Point& guide = isZero(pair.u) ? pair.v : pair.u;
    const auto axis = guide.x.is_zero() ? &exact::Point::y : &exact::Point::x;
    const int forwards = (guide.*axis).sign();
    const std::array<Integer, 4> position{0, pair.u.*axis * forwards, pair.w.*axis * forwards,
                                          (pair.w.*axis + pair.v.*axis) * forwards};
    // Its lower and upper limit, where it has them.
    const auto stretchOf = [&](LineKind kind, int a) {
        const std::optional<int> start = kind == LineKind::Line ? std::nullopt : std::optional(a);
        const std::optional<int> end = kind == LineKind::Segment ? std::optional(a + 1) : std::nullopt;
        return position[a + 1] < position[a] ? std::pair(end, start) : std::pair(start, end);
    };
    auto [low, high] = stretchOf(first.kind, 0);
    const auto [secondLow, secondHigh] = stretchOf(second.kind, 2);
    if (secondLow && (!low || position[*low] < position[*secondLow]))
        low = secondLow;
    if (secondHigh && (!high || position[*secondHigh] < position[*high]))
        high = secondHigh;
    if (!low || !high || position[*low] < position[*high])
        return {Verdict::Overlap, low, high};
    return position[*low] == position[*high] ? Judgement{Verdict::Touch, low} : Judgement{ifApart};
}

Judgement judge(const Line& first, const Line& second, const exact::Pair& pair) {
    if (isUndefined(first) || isUndefined(second))
        return {Verdict::Undefined};
    if (pair.uCrossV.is_zero()) {
        if (isZero(pair.u) && isZero(pair.v))
            return isZero(pair.w) ? Judgement{Verdict::Touch, 0} : Judgement{};
        // A point has no direction, so nothing is parallel to it.
        const Verdict ifApart = isZero(pair.u) || isZero(pair.v) ? Verdict::None : Verdict::Parallel;
        return isCollinear(pair) ? judgeCollinear(first, second, pair, ifApart) : Judgement{ifApart};
    }
    const Range s = testRange(first.kind, pair.wCrossV, pair.uCrossV);
    const Range t = testRange(second.kind, pair.wCrossU, pair.uCrossV);
    if (!passes(s) || !passes(t))
        return {};
    if (s != Range::Inside)
        return {Verdict::Touch, s == Range::AtStart ? 0 : 1};
    if (t != Range::Inside)
        return {Verdict::Touch, t == Range::AtStart ? 2 : 3};
    return {Verdict::Cross};
}

Intersection inDoubles(const Line& first, const Line& second, const exact::Pair& pair) {
    const Judgement judged = judge(first, second, pair);
    if (judged.verdict == Verdict::Cross) {
        const exact::Point top = pair.meetingNumerators();
        const Integer bottom = pair.meetingDenominator();
        return {Verdict::Cross, Vec2{exact::quotient(top.x, bottom), exact::quotient(top.y, bottom)}};
    }
    const auto given = [&](std::optional<int> end) {
        return end ? std::optional(endOf(*end < 2 ? first : second, *end % 2)) : std::nullopt;
    };
    return {judged.verdict, given(judged.point), given(judged.end)};
}

ExactNumber exactNumber(const Integer& numerator, const Integer& denominator) {
    return Fraction({numerator, denominator}).written();
}

ExactVector exactVector(const exact::Point& numerators, const Integer& denominator) {
    return {exactNumber(numerators.x, denominator), exactNumber(numerators.y, denominator)};
}

} // namespace

Intersection intersectExactly(const Line& first, const Line& second) {
    if (!isFinite(first) || !isFinite(second))
        return {Verdict::Undefined};
    // The same segment twice is common in pasted tables, and needs no arithmetic.
    if (first.a != first.b && first.a == second.a && first.b == second.b && !first.detail && !second.detail &&
        first.kind == LineKind::Segment)
        return {Verdict::Overlap, first.a, first.b};
    return inDoubles(first, second, exact::Pair(first, second));
}

ExactIntersection intersectAsFractions(const Line& first, const Line& second) {
    if (!isFinite(first) || !isFinite(second))
        return {Verdict::Undefined};
    const exact::Pair pair(first, second);
    const Judgement judged = judge(first, second, pair);
    if (judged.verdict == Verdict::Cross) {
        const exact::Point top = pair.meetingNumerators();
        const Integer bottom = pair.meetingDenominator();
        return {Verdict::Cross, ExactPoint{Fraction({top.x, bottom}), Fraction({top.y, bottom})}};
    }
    const auto given = [&](std::optional<int> end) {
        return end ? std::optional(exactEnd(*end < 2 ? first : second, *end % 2)) : std::nullopt;
    };
    return {judged.verdict, given(judged.point), given(judged.end)};
}

Working workOut(const Line& first, const Line& second) {
    Working working;
    working.result.verdict = Verdict::Undefined;
    if (!isFinite(first) || !isFinite(second))
        return working;
    const exact::Pair pair(first, second);
    const Integer& unit = pair.unit;
    working.u = exactVector(pair.u, unit);
    working.v = exactVector(pair.v, unit);
    working.w = exactVector(pair.w, unit);
    working.uCrossV = exactNumber(pair.uCrossV, unit * unit);
    working.wCrossV = exactNumber(pair.wCrossV, unit * unit);
    working.wCrossU = exactNumber(pair.wCrossU, unit * unit);
    if (!pair.uCrossV.is_zero()) {
        working.solution =
            Solution{exactNumber(pair.wCrossV, pair.uCrossV), exactNumber(pair.wCrossU, pair.uCrossV),
                     testRange(first.kind, pair.wCrossV, pair.uCrossV),
                     testRange(second.kind, pair.wCrossU, pair.uCrossV),
                     exactVector(pair.meetingNumerators(), pair.meetingDenominator())};
    }
    working.collinear = isCollinear(pair);
    working.result = inDoubles(first, second, pair);
    return working;
}

} // namespace motionlab
