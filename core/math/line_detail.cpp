#include "core/math/line_detail.h"

#include <algorithm>

namespace motionlab {

bool isSameDetail(const LineDetail& one, const LineDetail& other) {
    return one == other;
}

const LineDetail& detailOf(const Line& line) {
    static const LineDetail plain;
    return line.detail ? *line.detail : plain;
}

void setDetail(Line& line, LineDetail detail) {
    if (detail == detailOf({}))
        line.detail.reset();
    else if (detail != detailOf(line))
        line.detail = std::make_shared<const LineDetail>(std::move(detail));
}

bool hasDetails(const Lines& lines) {
    return std::ranges::any_of(lines, [](const Line& line) { return line.detail != nullptr; });
}

const ExactPoint* fractionsOf(const Line& line, int end) {
    const LineEnd& point = detailOf(line).ends[end];
    return point.exact && point.rounded == endOf(line, end) ? &*point.exact : nullptr;
}

ExactPoint exactEnd(const Line& line, int end) {
    const ExactPoint* fractions = fractionsOf(line, end);
    return fractions ? *fractions : ExactPoint::of(endOf(line, end));
}

ExactPoint exactDirection(const Line& line) {
    return exactEnd(line, 1) - exactEnd(line, 0);
}

void placeEnd(Line& line, int end, const ExactPoint& place) {
    const Vec2 rounded = (end == 0 ? line.a : line.b) = place.value();
    const bool isDecimal = !std::isfinite(rounded.x + rounded.y) || ExactPoint::of(rounded) == place;
    if (isDecimal && !detailOf(line).ends[end].exact)
        return;
    changeDetail(line, [&](LineDetail& detail) {
        detail.ends[end].exact = isDecimal ? std::nullopt : std::optional(place);
        detail.ends[end].rounded = isDecimal ? Vec2() : rounded;
    });
}

bool isSamePlace(const Line& one, int oneEnd, const Line& other, int otherEnd) {
    return endOf(one, oneEnd) == endOf(other, otherEnd) &&
           ((!fractionsOf(one, oneEnd) && !fractionsOf(other, otherEnd)) ||
            exactEnd(one, oneEnd) == exactEnd(other, otherEnd));
}

} // namespace motionlab
