#include "core/sketch/library/native.h"

namespace motionlab::sketch::library {
namespace {

// A NaN wins, as in both languages.
double extreme(const Call& c, bool largest) {
    double best = largest ? -vm::infinity : vm::infinity;
    for (int i = 0; i < c.count(); ++i)
        if (const double number = c.number(i);
            std::isnan(number) || (largest ? number > best : number < best))
            best = number;
    return best;
}

// Of its arguments, or of an array's items.
double extremeOfAny(const Call& c, bool largest) {
    if (c[0] == vm::null && worldOf(c).isJava())
        refuseValue(c[0]);
    if (!c[0].is(Kind::List))
        return extreme(c, largest);
    const std::vector<Value> items = vm::list::copyOf(c.vm.heap, c[0]);
    c.vm.charge(4 * items.size());
    if (items.empty() && worldOf(c).isJava())
        throw vm::Fault{vm::Cause::NoItem};
    return extreme({c.vm, undefined, items}, largest);
}

double power(double base, double exponent) {
    return exponent == 2                                     ? base * base
           : std::abs(base) == 1 && !std::isfinite(exponent) ? vm::notANumber
                                                             : std::pow(base, exponent);
}

// Scaled by the largest and summed with compensation, which gives a browser's last digit.
double hypotenuse(std::span<const double> sides) {
    double largest = 0;
    for (const double side : sides)
        largest = std::isnan(side) ? side : std::max(largest, std::abs(side));
    if (largest == 0 || !std::isfinite(largest))
        return largest;
    double sum = 0;
    double lost = 0;
    for (const double side : sides) {
        const double square = (side / largest) * (side / largest) - lost;
        lost = (sum + square - sum) - square;
        sum += square;
    }
    return std::sqrt(sum) * largest;
}

double scriptMap(double value, double from, double to, double newFrom, double newTo) {
    return (value - from) / (to - from) * (newTo - newFrom) + newFrom;
}

double held(double value, double low, double high) {
    return std::isnan(low) || std::isnan(high) ? vm::notANumber : std::max(std::min(value, high), low);
}

float javaLength(float x, float y, float z) {
    return std::sqrt(x * x + y * y + z * z);
}

} // namespace

#define MOTIONLAB_OF_X(title, formula)                                                                       \
    Entry(title, [](const Call& c) {                                                                         \
        const double x = c.number(0);                                                                        \
        return formula;                                                                                      \
    })

Entries mathNatives() {
    return {
        MOTIONLAB_OF_X("Math.abs", std::abs(x)),
        MOTIONLAB_OF_X("Math.sqrt", std::sqrt(x)),
        MOTIONLAB_OF_X("Math.cbrt", std::cbrt(x)),
        MOTIONLAB_OF_X("Math.exp", std::exp(x)),
        MOTIONLAB_OF_X("Math.expm1", std::expm1(x)),
        MOTIONLAB_OF_X("Math.log", std::log(x)),
        MOTIONLAB_OF_X("Math.log1p", std::log1p(x)),
        MOTIONLAB_OF_X("Math.log2", std::log2(x)),
        MOTIONLAB_OF_X("Math.log10", std::log10(x)),
        MOTIONLAB_OF_X("Math.sin", std::sin(x)),
        MOTIONLAB_OF_X("Math.cos", std::cos(x)),
        MOTIONLAB_OF_X("Math.tan", std::tan(x)),
        MOTIONLAB_OF_X("Math.asin", std::asin(x)),
        MOTIONLAB_OF_X("Math.acos", std::acos(x)),
        MOTIONLAB_OF_X("Math.atan", std::atan(x)),
        MOTIONLAB_OF_X("Math.atan2", std::atan2(x, c.number(1))),
        MOTIONLAB_OF_X("Math.sinh", std::sinh(x)),
        MOTIONLAB_OF_X("Math.cosh", std::cosh(x)),
        MOTIONLAB_OF_X("Math.tanh", std::tanh(x)),
        MOTIONLAB_OF_X("Math.asinh", std::asinh(x)),
        MOTIONLAB_OF_X("Math.acosh", std::acosh(x)),
        MOTIONLAB_OF_X("Math.atanh", std::atanh(x)),
        MOTIONLAB_OF_X("Math.floor", std::floor(x)),
        MOTIONLAB_OF_X("Math.ceil", std::ceil(x)),
        MOTIONLAB_OF_X("Math.trunc", std::trunc(x)),
        MOTIONLAB_OF_X("Math.rint", std::nearbyint(x)),
        MOTIONLAB_OF_X("Math.round", rounded(x)),
        MOTIONLAB_OF_X("Math.fround", static_cast<float>(x)),
        MOTIONLAB_OF_X("Math.sign", x > 0   ? 1
                                    : x < 0 ? -1
                                            : x),
        MOTIONLAB_OF_X("Math.pow", power(x, c.number(1))),
        MOTIONLAB_OF_X("Math.imul",
                       static_cast<std::int32_t>(static_cast<std::uint32_t>(vm::toInt32(x)) *
                                                 static_cast<std::uint32_t>(vm::toInt32(c.number(1))))),
        {"Math.min", [](const Call& c) { return extreme(c, false); }},
        {"Math.max", [](const Call& c) { return extreme(c, true); }},
        {"Math.hypot",
         [](const Call& c) {
             std::vector<double> sides(c.count());
             for (int i = 0; i < c.count(); ++i)
                 sides[i] = c.number(i);
             return hypotenuse(sides);
         }},
        {"min", [](const Call& c) { return extremeOfAny(c, false); }},
        {"max", [](const Call& c) { return extremeOfAny(c, true); }},
        MOTIONLAB_OF_X("abs", std::abs(x)),
    };
}

Entries scriptMathNatives() {
    return {
        MOTIONLAB_OF_X("sqrt", std::sqrt(x)),
        MOTIONLAB_OF_X("sq", x * x),
        MOTIONLAB_OF_X("exp", std::exp(x)),
        MOTIONLAB_OF_X("log", std::log(x)),
        MOTIONLAB_OF_X("pow", power(x, c.number(1))),
        MOTIONLAB_OF_X("floor", std::floor(x)),
        MOTIONLAB_OF_X("ceil", std::ceil(x)),
        MOTIONLAB_OF_X("round", c.has(1) ? rounded(x * std::pow(10, c.number(1))) / std::pow(10, c.number(1)) : rounded(x)),
        MOTIONLAB_OF_X("sin", std::sin(toRadians(c, x))),
        MOTIONLAB_OF_X("cos", std::cos(toRadians(c, x))),
        MOTIONLAB_OF_X("tan", std::tan(toRadians(c, x))),
        MOTIONLAB_OF_X("asin", fromRadians(c, std::asin(x))),
        MOTIONLAB_OF_X("acos", fromRadians(c, std::acos(x))),
        MOTIONLAB_OF_X("atan", fromRadians(c, std::atan(x))),
        MOTIONLAB_OF_X("atan2", fromRadians(c, std::atan2(x, c.number(1)))),
        MOTIONLAB_OF_X("radians", x * (pi / 180)),
        MOTIONLAB_OF_X("degrees", x * (180 / pi)),
        MOTIONLAB_OF_X("constrain", held(x, c.number(1), c.number(2))),
        MOTIONLAB_OF_X("lerp", c.number(2) * (c.number(1) - x) + x),
        MOTIONLAB_OF_X("norm", scriptMap(x, c.number(1), c.number(2), 0, 1)),
        MOTIONLAB_OF_X("mag", hypotenuse(std::array{x, c.number(1)})),
        MOTIONLAB_OF_X("dist", c.count() == 4 ? Value(hypotenuse(std::array{c.number(2) - x, c.number(3) - c.number(1)}))
                               : c.count() == 6 ? hypotenuse(std::array{c.number(3) - x, c.number(4) - c.number(1), c.number(5) - c.number(2)}) : undefined),
        {"map",
         [](const Call& c) {
             const double from = c.number(3);
             const double to = c.number(4);
             const double result = scriptMap(c.number(0), c.number(1), c.number(2), from, to);
             return vm::isTruthy(c.vm.heap, c[5]) ? held(result, std::min(from, to), std::max(from, to)) : result;
         }},
    };
}

// A float's argument is rounded to one, and Java works the rest out in doubles.
#define MOTIONLAB_OF_FLOAT(title, formula)                                                                   \
    Entry(title, [](const Call& c) {                                                                         \
        const float f = c.single(0);                                                                         \
        [[maybe_unused]] const double x = f;                                                                 \
        return static_cast<float>(formula);                                                                  \
    })

Entries javaMathNatives() {
    constexpr auto floatPi = static_cast<float>(pi);
    return {
        MOTIONLAB_OF_FLOAT("sqrt", std::sqrt(x)),
        MOTIONLAB_OF_FLOAT("sq", f * f),
        MOTIONLAB_OF_FLOAT("exp", std::exp(x)),
        MOTIONLAB_OF_FLOAT("log", std::log(x)),
        MOTIONLAB_OF_FLOAT("pow", power(x, c.single(1))),
        MOTIONLAB_OF_FLOAT("sin", std::sin(x)),
        MOTIONLAB_OF_FLOAT("cos", std::cos(x)),
        MOTIONLAB_OF_FLOAT("tan", std::tan(x)),
        MOTIONLAB_OF_FLOAT("asin", std::asin(x)),
        MOTIONLAB_OF_FLOAT("acos", std::acos(x)),
        MOTIONLAB_OF_FLOAT("atan", std::atan(x)),
        MOTIONLAB_OF_FLOAT("atan2", std::atan2(x, double{c.single(1)})),
        MOTIONLAB_OF_FLOAT("radians", f * (floatPi / 180)),
        MOTIONLAB_OF_FLOAT("degrees", f * (180 / floatPi)),
        MOTIONLAB_OF_FLOAT("lerp", f + (c.single(1) - f) * c.single(2)),
        MOTIONLAB_OF_FLOAT("norm", (f - c.single(1)) / (c.single(2) - c.single(1))),
        MOTIONLAB_OF_FLOAT("map", c.single(3) + (c.single(4) - c.single(3)) *
                                                    ((f - c.single(1)) / (c.single(2) - c.single(1)))),
        MOTIONLAB_OF_FLOAT("mag", javaLength(f, c.single(1), c.has(2) ? c.single(2) : 0)),
        MOTIONLAB_OF_FLOAT("dist", c.count() == 4 ? javaLength(c.single(2) - f, c.single(3) - c.single(1), 0)
                                                  : javaLength(c.single(3) - f, c.single(4) - c.single(1),
                                                               c.single(5) - c.single(2))),
        MOTIONLAB_OF_X("floor", vm::saturated<int>(std::floor(x))),
        MOTIONLAB_OF_X("ceil", vm::saturated<int>(std::ceil(x))),
        MOTIONLAB_OF_X("round", vm::saturated<int>(rounded(x))),
        MOTIONLAB_OF_X("constrain", x < c.number(1)   ? c.number(1)
                                    : x > c.number(2) ? c.number(2)
                                                      : x),
    };
}

#undef MOTIONLAB_OF_X
#undef MOTIONLAB_OF_FLOAT

} // namespace motionlab::sketch::library
