#pragma once

#include "core/math/line_detail.h"
#include "core/text/problem.h"

namespace motionlab {

constexpr std::size_t longestEquation = 200;

// a x + b y = c
struct Equation {
    Fraction a;
    Fraction b;
    Fraction c;

    bool operator==(const Equation&) const = default;

    [[nodiscard]] bool isUpright() const { return b.sign() == 0; }
    // For y = slope x + intercept. An upright one is x = intercept.
    [[nodiscard]] Fraction slope() const { return -a / b; }
    [[nodiscard]] Fraction intercept() const { return c / (isUpright() ? a : b); }
};

// In the smallest whole numbers, the first of them positive. The line must have two different points.
Equation equationOf(const Line& line);

// As it was typed, in plain signs; empty if it was not, or if the line has been moved since.
std::string_view typedEquation(const Line& line);

// The line of an equation such as "y = 2x - 3", "3x + 2y = 6" or "x = 4", or the point of "(1/3, 2)", as a
// segment of no length. A name may come first, as in "l: y = x" or "P(1, 2)".
Result<Line> parseTypedLine(std::string_view text);

} // namespace motionlab
