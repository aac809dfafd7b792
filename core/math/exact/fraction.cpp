#include "core/math/exact/integers.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"

#include <algorithm>

namespace motionlab {
namespace {

using exact::Integer;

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

bool isDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// A whole number keeps all its digits, however many.
std::optional<Fraction> parseTerm(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    if (!isDigits(digits)) {
        const std::optional<double> number = parseNumber(text);
        return number ? std::optional(Fraction(*number)) : std::nullopt;
    }
    Integer whole;
    for (const char digit : digits)
        whole = whole * 10 + (digit - '0');
    return Fraction({text.starts_with('-') ? -whole : whole, 1});
}

} // namespace

Fraction::Fraction() {
    static const auto zero = std::make_shared<const Parts>(Parts{0, 1});
    parts_ = zero;
}

Fraction::Fraction(double decimal) {
    const exact::Decimal number(decimal);
    const int places = std::max(0, number.places);
    *this = Fraction({number.inUnits(places), exact::powerOfTen(places)});
}

Fraction::Fraction(Parts parts) {
    if (parts.bottom != 1) {
        const Integer common = gcd(abs(parts.top), abs(parts.bottom)) * parts.bottom.sign();
        if (common != 1)
            parts = {parts.top / common, parts.bottom / common};
    }
    parts_ = std::make_shared<const Parts>(std::move(parts));
}

std::optional<Fraction> Fraction::parse(std::string_view text) {
    const std::vector<std::string_view> terms = split(text, '/');
    std::string_view top = trimmed(terms.front());
    if (terms.size() != 2)
        return terms.size() == 1 ? parseTerm(top) : std::nullopt;
    const std::optional<Fraction> bottom = parseTerm(trimmed(terms.back()));
    if (!bottom || bottom->sign() == 0)
        return std::nullopt;
    const std::size_t space = top.find(' ');
    const std::optional<Fraction> first = parseTerm(top.substr(0, space));
    if (!first || space == std::string_view::npos)
        return first ? std::optional(*first / *bottom) : std::nullopt;
    const bool isNegative = top.starts_with('-');
    top = trimmed(top.substr(space));
    const Fraction part = parseTerm(top).value_or(Fraction()) / *bottom;
    if (!isDigits(top) || part.sign() <= 0 || part >= Fraction(1) || first->parts().bottom != 1)
        return std::nullopt;
    return isNegative ? *first - part : *first + part;
}

double Fraction::value() const {
    return exact::quotient(parts_->top, parts_->bottom);
}

int Fraction::sign() const {
    return parts_->top.sign();
}

Fraction Fraction::denominator() const {
    return Fraction({parts_->bottom, 1});
}

Fraction Fraction::wholePart() const {
    return Fraction({parts_->top / parts_->bottom, 1});
}

int Fraction::digits() const {
    constexpr double digitsInABit = 0.30103;
    return static_cast<int>(static_cast<double>(msb(abs(parts_->top) | parts_->bottom)) * digitsInABit) + 1;
}

std::string Fraction::text() const {
    return parts_->bottom == 1 ? parts_->top.str() : parts_->top.str() + '/' + parts_->bottom.str();
}

ExactNumber Fraction::written() const {
    return {value(), text(), allDigits(parts_->top, parts_->bottom)};
}

Fraction Fraction::operator-() const {
    Fraction negated;
    negated.parts_ = std::make_shared<const Parts>(Parts{-parts_->top, parts_->bottom});
    return negated;
}

Fraction Fraction::operator+(const Fraction& other) const {
    const Parts& a = *parts_;
    const Parts& b = *other.parts_;
    return a.bottom == b.bottom ? Fraction({a.top + b.top, a.bottom})
                                : Fraction({a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom});
}

Fraction Fraction::operator*(const Fraction& other) const {
    return Fraction({parts_->top * other.parts_->top, parts_->bottom * other.parts_->bottom});
}

Fraction Fraction::operator/(const Fraction& other) const {
    return Fraction({parts_->top * other.parts_->bottom, parts_->bottom * other.parts_->top});
}

bool Fraction::operator==(const Fraction& other) const {
    return parts_->top == other.parts_->top && parts_->bottom == other.parts_->bottom;
}

std::strong_ordering Fraction::operator<=>(const Fraction& other) const {
    return (parts_->top * other.parts_->bottom).compare(other.parts_->top * parts_->bottom) <=> 0;
}

Surd squareRoot(const Fraction& square) {
    Integer inside = square.parts().top * square.parts().bottom;
    Integer outside = 1;
    for (int factor = 2; factor < 1000 && factor * factor <= inside; ++factor) {
        for (; inside % (factor * factor) == 0; inside /= factor * factor)
            outside *= factor;
    }
    if (const Integer root = sqrt(inside); root * root == inside) {
        outside *= root;
        inside = 1;
    }
    return {Fraction({outside, square.parts().bottom}), Fraction({inside, 1})};
}

} // namespace motionlab
