#include "core/math/working.h"

#include "core/math/exact/integers.h"

#include <limits>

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

// One end of the stretch that a line covers, and how far along the common line it is.
struct Limit {
    double position = 0;
    std::optional<Vec2> point;
};

// Doubles are in the same order as their decimals, so along one line comparing them is exact.
Intersection intersectCollinear(const Line& first, const Line& second, Verdict ifApart) {
    const Line& guide = first.a == first.b ? second : first;
    const auto axis = guide.a.x != guide.b.x ? &Vec2::x : &Vec2::y;
    const double forwards = guide.a.*axis < guide.b.*axis ? 1 : -1;
    const auto stretchOf = [&](const Line& line) {
        Limit start{line.a.*axis * forwards, line.a};
        Limit end{line.b.*axis * forwards, line.b};
        const bool reversed = end.position < start.position;
        const double farAhead = (reversed ? -1 : 1) * std::numeric_limits<double>::infinity();
        if (line.kind != LineKind::Segment)
            end = {farAhead, std::nullopt};
        if (line.kind == LineKind::Line)
            start = {-farAhead, std::nullopt};
        return reversed ? std::pair(end, start) : std::pair(start, end);
    };
    const auto [firstLow, firstHigh] = stretchOf(first);
    const auto [secondLow, secondHigh] = stretchOf(second);
    const Limit& low = firstLow.position < secondLow.position ? secondLow : firstLow;
    const Limit& high = firstHigh.position < secondHigh.position ? firstHigh : secondHigh;
    if (low.position > high.position)
        return {ifApart};
    if (low.position == high.position)
        return {Verdict::Touch, low.point};
    return {Verdict::Overlap, low.point, high.point};
}

Intersection judge(const Line& first, const Line& second, const exact::Pair& pair) {
    if (isUndefined(first) || isUndefined(second))
        return {Verdict::Undefined};
    if (pair.uCrossV.is_zero()) {
        if (first.a == first.b && second.a == second.b)
            return first.a == second.a ? Intersection{Verdict::Touch, first.a} : Intersection{};
        // A point has no direction, so nothing is parallel to it.
        const bool hasPoint = first.a == first.b || second.a == second.b;
        const Verdict ifApart = hasPoint ? Verdict::None : Verdict::Parallel;
        return isCollinear(pair) ? intersectCollinear(first, second, ifApart) : Intersection{ifApart};
    }
    const Range s = testRange(first.kind, pair.wCrossV, pair.uCrossV);
    const Range t = testRange(second.kind, pair.wCrossU, pair.uCrossV);
    if (!passes(s) || !passes(t))
        return {};
    if (s != Range::Inside)
        return {Verdict::Touch, s == Range::AtStart ? first.a : first.b};
    if (t != Range::Inside)
        return {Verdict::Touch, t == Range::AtStart ? second.a : second.b};
    const exact::Point top = pair.meetingNumerators();
    const Integer bottom = pair.meetingDenominator();
    return {Verdict::Cross, Vec2{exact::quotient(top.x, bottom), exact::quotient(top.y, bottom)}};
}

// Empty unless 2 and 5 are the only factors of the positive denominator.
std::string allDigits(const Integer& numerator, const Integer& denominator) {
    const std::size_t places = msb(denominator);
    const Integer scaled = abs(numerator) * exact::powerOfTen(static_cast<int>(places));
    if (scaled % denominator != 0)
        return {};
    std::string digits = (scaled / denominator).str();
    if (places > 0) {
        if (digits.size() <= places)
            digits.insert(0, places + 1 - digits.size(), '0');
        digits.insert(digits.size() - places, ".");
        digits.erase(digits.find_last_not_of('0') + 1);
    }
    return numerator < 0 ? '-' + digits : digits;
}

ExactNumber exactNumber(const Integer& numerator, const Integer& denominator) {
    if (numerator.is_zero())
        return {};
    const Integer common = gcd(abs(numerator), abs(denominator)) * denominator.sign();
    const Integer top = numerator / common;
    const Integer bottom = denominator / common;
    return {exact::quotient(top, bottom), bottom == 1 ? top.str() : top.str() + '/' + bottom.str(),
            allDigits(top, bottom)};
}

ExactVector exactVector(const exact::Point& numerators, const Integer& denominator) {
    return {exactNumber(numerators.x, denominator), exactNumber(numerators.y, denominator)};
}

} // namespace

Intersection intersectExactly(const Line& first, const Line& second) {
    if (!isFinite(first) || !isFinite(second))
        return {Verdict::Undefined};
    // The same line twice is common in pasted tables, and needs no arithmetic.
    if (first.a != first.b && first.a == second.a && first.b == second.b)
        return intersectCollinear(first, second, Verdict::Parallel);
    return judge(first, second, exact::Pair(first, second));
}

Working workOut(const Line& first, const Line& second) {
    Working working;
    working.result.verdict = Verdict::Undefined;
    if (!isFinite(first) || !isFinite(second))
        return working;
    const exact::Pair pair(first, second);
    const Integer unit = exact::powerOfTen(pair.places);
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
    working.result = judge(first, second, pair);
    return working;
}

} // namespace motionlab
