#pragma once

#include "core/math/line_detail.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <array>

// Decimals and fractions as whole numbers of one small unit. Boost is slow to compile, so only this folder
// includes this header.
namespace motionlab::exact {

using Integer =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

// digits * 10^-places: the shortest decimal that reads back as a finite double.
struct Decimal {
    std::int64_t digits = 0;
    int places = 0;

    explicit Decimal(double value);
    // As a count of 10^-unitPlaces, which must be no coarser than its own last place.
    [[nodiscard]] Integer inUnits(int unitPlaces) const;
};

struct Point {
    Integer x;
    Integer y;
};

Point operator-(const Point& a, const Point& b);
Integer cross(const Point& a, const Point& b);

Integer powerOfTen(int exponent);

// The double nearest to the fraction.
double quotient(const Integer& numerator, const Integer& denominator);

// A positive multiple of b - a.
Point directionOf(const Line& line);

// Two lines in the terms of working.h. Lengths count 1 / unit, and cross products its square.
struct Pair {
    // Unless a line has fractions, the unit is 10^places.
    int places = 0;
    Integer unit = 1;
    Point start;
    Point u;
    Point v;
    Point w;
    Integer uCrossV;
    Integer wCrossV;
    Integer wCrossU;

    Pair(const Line& first, const Line& second);

    // Where the extended lines meet is meetingNumerators() / meetingDenominator().
    [[nodiscard]] Point meetingNumerators() const;
    [[nodiscard]] Integer meetingDenominator() const;
};

} // namespace motionlab::exact

// In lowest terms once it is in a Fraction, with the sign on top.
struct motionlab::Fraction::Parts {
    exact::Integer top;
    exact::Integer bottom;
};
