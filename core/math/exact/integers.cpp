#include "core/math/exact/integers.h"

#include <algorithm>
#include <charconv>

namespace motionlab::exact {

Decimal::Decimal(double value) {
    // Most coordinates are this short, and no other decimal of 15 digits has the same double.
    for (double scale = 1; places <= 3 && std::abs(value) < 1e11; ++places, scale *= 10) {
        const auto whole = static_cast<std::int64_t>(value * scale + std::copysign(0.5, value));
        if (static_cast<double>(whole) / scale == value) {
            digits = whole;
            return;
        }
    }
    std::array<char, 32> text{};
    const char* const end =
        std::to_chars(text.data(), text.data() + text.size(), std::abs(value), std::chars_format::scientific)
            .ptr;
    const char* next = text.data();
    int count = 0;
    for (; next != end && *next != 'e'; ++next) {
        if (*next != '.') {
            digits = digits * 10 + (*next - '0');
            ++count;
        }
    }
    int exponent = 0;
    if (next != end)
        std::from_chars(next + (next[1] == '+' ? 2 : 1), end, exponent);
    places = count - 1 - exponent;
    if (value < 0)
        digits = -digits;
}

Integer Decimal::inUnits(int unitPlaces) const {
    return unitPlaces == places ? Integer(digits) : powerOfTen(unitPlaces - places) * digits;
}

Point operator-(const Point& a, const Point& b) {
    return {a.x - b.x, a.y - b.y};
}

Integer cross(const Point& a, const Point& b) {
    return a.x * b.y - a.y * b.x;
}

Integer powerOfTen(int exponent) {
    constexpr int placesInWord = 18;
    std::uint64_t small = 1;
    for (int i = 0; i < exponent % placesInWord; ++i)
        small *= 10;
    Integer power = small;
    for (int i = 0; i < exponent / placesInWord; ++i)
        power *= 1'000'000'000'000'000'000U;
    return power;
}

double quotient(const Integer& numerator, const Integer& denominator) {
    if (numerator.is_zero())
        return 0;
    Integer top = abs(numerator);
    Integer bottom = abs(denominator);
    // Divide to 62 or 63 bits. Setting the last for any remainder makes the one rounding right.
    const int shift = 62 - (static_cast<int>(msb(top)) - static_cast<int>(msb(bottom)));
    if (shift > 0)
        top <<= shift;
    else
        bottom <<= -shift;
    Integer whole;
    Integer remainder;
    divide_qr(top, bottom, whole, remainder);
    const std::int64_t bits = whole.convert_to<std::int64_t>() | (remainder.is_zero() ? 0 : 1);
    return std::ldexp(static_cast<double>(bits), -shift) * numerator.sign() * denominator.sign();
}

Point directionOf(const Line& line) {
    if (hasFractions(line))
        return Pair(line, line).u;
    const std::array numbers{Decimal(line.a.x), Decimal(line.a.y), Decimal(line.b.x), Decimal(line.b.y)};
    const int places = std::ranges::max(numbers, {}, &Decimal::places).places;
    return {numbers[2].inUnits(places) - numbers[0].inUnits(places),
            numbers[3].inUnits(places) - numbers[1].inUnits(places)};
}

Pair::Pair(const Line& first, const Line& second) {
    std::array<Point, 4> ends;
    if (hasFractions(first) || hasFractions(second)) {
        const std::array points{exactEnd(first, 0), exactEnd(first, 1), exactEnd(second, 0),
                                exactEnd(second, 1)};
        for (const ExactPoint& point : points) {
            for (const Integer* bottom : {&point.x.parts().bottom, &point.y.parts().bottom})
                unit = unit % *bottom == 0 ? unit : lcm(unit, *bottom);
        }
        const auto inUnits = [&](const Fraction& number) {
            return unit / number.parts().bottom * number.parts().top;
        };
        for (std::size_t i = 0; i < ends.size(); ++i)
            ends[i] = {inUnits(points[i].x), inUnits(points[i].y)};
    } else {
        const std::array numbers{Decimal(first.a.x),  Decimal(first.a.y),  Decimal(first.b.x),
                                 Decimal(first.b.y),  Decimal(second.a.x), Decimal(second.a.y),
                                 Decimal(second.b.x), Decimal(second.b.y)};
        for (const Decimal& number : numbers)
            places = std::max(places, number.places);
        unit = powerOfTen(places);
        for (std::size_t i = 0; i < ends.size(); ++i)
            ends[i] = {numbers[2 * i].inUnits(places), numbers[2 * i + 1].inUnits(places)};
    }
    start = ends[0];
    u = ends[1] - start;
    v = ends[3] - ends[2];
    w = ends[2] - start;
    uCrossV = cross(u, v);
    wCrossV = cross(w, v);
    wCrossU = cross(w, u);
}

Point Pair::meetingNumerators() const {
    return {start.x * uCrossV + u.x * wCrossV, start.y * uCrossV + u.y * wCrossV};
}

Integer Pair::meetingDenominator() const {
    return uCrossV * unit;
}

} // namespace motionlab::exact
