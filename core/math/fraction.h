#pragma once

#include "core/math/vec.h"

#include <compare>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace motionlab {

struct ExactNumber {
    // The nearest double.
    double value = 0;
    // In lowest terms: "-3/7", or "5" for a whole number.
    std::string fraction = "0";
    // Every digit, as "0.375"; empty if the digits never end.
    std::string decimal = "0";
};

struct ExactVector {
    ExactNumber x;
    ExactNumber y;

    [[nodiscard]] Vec2 value() const { return {x.value, y.value}; }
};

// An exact rational number of any size.
class Fraction {
public:
    // Boost's integers, which only core/math/exact sees.
    struct Parts;

    Fraction();
    // The shortest decimal that reads back as this finite double, so 0.1 is one tenth.
    explicit Fraction(double decimal);
    explicit Fraction(Parts parts);
    // "0.25", "-22/7", "1.5/7" or the mixed number "1 1/3".
    static std::optional<Fraction> parse(std::string_view text);

    // The nearest double.
    [[nodiscard]] double value() const;
    [[nodiscard]] int sign() const;
    [[nodiscard]] Fraction denominator() const;
    // Towards zero.
    [[nodiscard]] Fraction wholePart() const;
    // Of the numerator or the denominator, whichever is longer; it may be one too few.
    [[nodiscard]] int digits() const;
    // "7" or "-5/3"
    [[nodiscard]] std::string text() const;
    [[nodiscard]] ExactNumber written() const;
    [[nodiscard]] const Parts& parts() const { return *parts_; }

    Fraction operator-() const;
    Fraction operator+(const Fraction& other) const;
    Fraction operator-(const Fraction& other) const { return *this + -other; }
    Fraction operator*(const Fraction& other) const;
    // `other` must not be 0.
    Fraction operator/(const Fraction& other) const;
    bool operator==(const Fraction& other) const;
    std::strong_ordering operator<=>(const Fraction& other) const;

private:
    std::shared_ptr<const Parts> parts_;
};

inline Fraction abs(const Fraction& number) {
    return number.sign() < 0 ? -number : number;
}

struct ExactPoint {
    Fraction x;
    Fraction y;

    static ExactPoint of(Vec2 decimals) { return {Fraction(decimals.x), Fraction(decimals.y)}; }
    [[nodiscard]] Vec2 value() const { return {x.value(), y.value()}; }
    [[nodiscard]] ExactVector written() const { return {x.written(), y.written()}; }

    ExactPoint operator+(const ExactPoint& other) const { return {x + other.x, y + other.y}; }
    ExactPoint operator-(const ExactPoint& other) const { return {x - other.x, y - other.y}; }
    ExactPoint operator*(const Fraction& factor) const { return {x * factor, y * factor}; }
    bool operator==(const ExactPoint&) const = default;
};

inline Fraction dot(const ExactPoint& a, const ExactPoint& b) {
    return a.x * b.x + a.y * b.y;
}

inline Fraction cross(const ExactPoint& a, const ExactPoint& b) {
    return a.x * b.y - a.y * b.x;
}

// `factor` times the square root of the whole number `radicand`.
struct Surd {
    Fraction factor;
    Fraction radicand;
};

// With the squares of primes below 1,000 taken out of the root. `square` must not be negative.
Surd squareRoot(const Fraction& square);

} // namespace motionlab
