#include "core/rule/builtin.h"

#include <algorithm>
#include <cmath>

namespace motionlab::rule {
namespace {

constexpr int seriesCost = 20;

// As in JavaScript, a half goes up: -2.5 becomes -2.
double roundHalfUp(double x) {
    const double below = std::floor(x);
    return std::copysign(x - below >= 0.5 ? below + 1 : below, x);
}

} // namespace

std::vector<BuiltIn> numberBuiltIns() {
    return {
        {"abs(x)", TRANSLATABLE("core", "The size of x, without its sign."),
         overloads([](double x) { return std::abs(x); })},
        {"sign(x)", TRANSLATABLE("core", "1 if x is positive, -1 if it is negative, and 0 if it is 0."),
         overloads([](double x) { return x > 0   ? 1.0
                                         : x < 0 ? -1.0
                                                 : x; })},
        {"sqrt(x)", TRANSLATABLE("core", "The square root of x, which must not be negative."),
         overloads([](double x) { return std::sqrt(x); })},
        {"pow(x, n)", TRANSLATABLE("core", "x to the power of n."),
         overloads([](double x, double n) { return std::pow(x, n); }), seriesCost},
        {"exp(x)", TRANSLATABLE("core", "The number e (2.718…) to the power of x."),
         overloads([](double x) { return std::exp(x); }), seriesCost},
        {"log(x)", TRANSLATABLE("core", "The natural logarithm of x, which must be positive."),
         overloads([](double x) { return std::log(x); }), seriesCost},
        {"hypot(x, y)",
         TRANSLATABLE("core", "The longest side of a right-angled triangle whose other sides are x and y."),
         overloads([](double x, double y) { return std::hypot(x, y); },
                   [](double x, double y, double z) { return std::hypot(x, y, z); }),
         seriesCost},
        {"sin(angle)", TRANSLATABLE("core", "The sine of an angle in radians: the y of that direction."),
         overloads([](double x) { return std::sin(x); }), seriesCost},
        {"cos(angle)", TRANSLATABLE("core", "The cosine of an angle in radians: the x of that direction."),
         overloads([](double x) { return std::cos(x); }), seriesCost},
        {"tan(angle)",
         TRANSLATABLE("core", "The tangent of an angle in radians: the slope of that direction."),
         overloads([](double x) { return std::tan(x); }), seriesCost},
        {"asin(x)", TRANSLATABLE("core", "The angle in radians whose sine is x, for x from -1 to 1."),
         overloads([](double x) { return std::asin(x); }), seriesCost},
        {"acos(x)", TRANSLATABLE("core", "The angle in radians whose cosine is x, for x from -1 to 1."),
         overloads([](double x) { return std::acos(x); }), seriesCost},
        {"atan(x)", TRANSLATABLE("core", "The angle in radians whose tangent is x."),
         overloads([](double x) { return std::atan(x); }), seriesCost},
        {"atan2(y, x)",
         TRANSLATABLE("core", "The angle of the direction (x, y), in radians. Note that y comes first."),
         overloads([](double y, double x) { return std::atan2(y, x); }), seriesCost},
        {"radians(degrees)", TRANSLATABLE("core", "Turns degrees into radians: 180 becomes PI."),
         overloads([](double x) { return radians(x); })},
        {"degrees(radians)", TRANSLATABLE("core", "Turns radians into degrees: PI becomes 180."),
         overloads([](double x) { return degrees(x); })},
        {"floor(x)", TRANSLATABLE("core", "Rounds down to a whole number."),
         overloads([](double x) { return std::floor(x); })},
        {"ceil(x)", TRANSLATABLE("core", "Rounds up to a whole number."),
         overloads([](double x) { return std::ceil(x); })},
        {"round(x)", TRANSLATABLE("core", "Rounds to the nearest whole number. A half goes up."),
         overloads([](double x) { return roundHalfUp(x); })},
        {"int(x)",
         TRANSLATABLE("core",
                      "Drops the digits after the decimal point. Before a name, it declares a whole number."),
         overloads([](double x) { return std::trunc(x) + 0.0; })},
        {"float(x)", TRANSLATABLE("core", "The number x as it is. Before a name, it declares a number."),
         overloads([](double x) { return x; })},
        {.usage = "min(a, b, …)",
         .help = TRANSLATABLE("core", "The smallest of two or more numbers."),
         .overloads = overloads([](double a, double b) { return std::min(a, b); }),
         .folds = true},
        {.usage = "max(a, b, …)",
         .help = TRANSLATABLE("core", "The largest of two or more numbers."),
         .overloads = overloads([](double a, double b) { return std::max(a, b); }),
         .folds = true},
        {"constrain(value, low, high)", TRANSLATABLE("core", "The value, kept between low and high."),
         overloads([](double x, double low, double high) { return x < low    ? low
                                                                  : x > high ? high
                                                                             : x; })},
        {"random(low, high)",
         TRANSLATABLE("core",
                      "A random number from low up to, but not including, high. random(high) starts from 0."),
         overloads([](Random& random) { return random.between(0, 1); },
                   [](Random& random, double high) { return random.between(0, high); },
                   [](Random& random, double low, double high) { return random.between(low, high); }),
         8},
    };
}

} // namespace motionlab::rule
