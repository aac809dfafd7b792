#pragma once

#include "core/math/intersection.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <charconv>

// The textbook method in plain rational arithmetic, sharing no code with the product.
namespace motionlab::test {

using Rational =
    boost::multiprecision::number<boost::multiprecision::cpp_rational_backend, boost::multiprecision::et_off>;

inline Rational asWritten(double value) {
    std::string text(32, ' ');
    text.resize(std::to_chars(text.data(), text.data() + 32, value, std::chars_format::scientific).ptr -
                text.data());
    const std::size_t mark = text.find('e');
    std::string digits = text.substr(0, mark);
    std::erase(digits, '.');
    const int exponent =
        std::stoi(text.substr(mark + 1)) + (value < 0 ? 2 : 1) - static_cast<int>(digits.size());
    const Rational scale(('1' + std::string(std::abs(exponent), '0')).c_str());
    return exponent < 0 ? Rational(std::stoll(digits)) / scale : Rational(std::stoll(digits)) * scale;
}

struct RationalPoint {
    Rational x;
    Rational y;

    bool operator==(const RationalPoint&) const = default;
};

struct RationalLine {
    RationalPoint a;
    RationalPoint d;
    LineKind kind;

    explicit RationalLine(const Line& line)
        : a{asWritten(line.a.x), asWritten(line.a.y)}, d{asWritten(line.b.x) - a.x,
                                                         asWritten(line.b.y) - a.y},
          kind(line.kind) {}

    [[nodiscard]] bool isPoint() const { return d.x == 0 && d.y == 0; }
    [[nodiscard]] RationalPoint at(const Rational& s) const { return {a.x + d.x * s, a.y + d.y * s}; }
    [[nodiscard]] Rational along(const RationalPoint& p) const {
        return d.x != 0 ? (p.x - a.x) / d.x : (p.y - a.y) / d.y;
    }
    [[nodiscard]] bool contains(const RationalPoint& p) const {
        if (isPoint())
            return p == a;
        const Rational s = along(p);
        return at(s) == p && (kind == LineKind::Line || s >= 0) && (kind != LineKind::Segment || s <= 1);
    }
    [[nodiscard]] bool endsAt(const RationalPoint& p) const {
        return (kind != LineKind::Line && p == a) || (kind == LineKind::Segment && p == at(1));
    }
};

struct RationalAnswer {
    Verdict verdict = Verdict::None;
    std::optional<RationalPoint> point;
    std::optional<RationalPoint> end;
};

// Tries every end, and a place beyond them all on each side, for being on both lines.
inline RationalAnswer sharedPart(const RationalLine& p, const RationalLine& q) {
    std::vector<Rational> places{0, 1, p.along(q.a), p.along(q.at(1))};
    std::sort(places.begin(), places.end());
    const Rational before = places.front() - 1;
    const Rational after = places.back() + 1;
    places.insert(places.begin(), before);
    places.push_back(after);
    std::erase_if(places, [&](const Rational& s) { return !p.contains(p.at(s)) || !q.contains(p.at(s)); });
    if (places.empty())
        return {Verdict::Parallel};
    if (places.front() == places.back())
        return {Verdict::Touch, p.at(places.front())};
    RationalAnswer answer{Verdict::Overlap};
    if (places.front() != before)
        answer.point = p.at(places.front());
    if (places.back() != after)
        answer.end = p.at(places.back());
    return answer;
}

inline RationalAnswer intersectRationally(const Line& first, const Line& second) {
    const RationalLine p(first);
    const RationalLine q(second);
    if ((p.isPoint() && p.kind != LineKind::Segment) || (q.isPoint() && q.kind != LineKind::Segment))
        return {Verdict::Undefined};
    if (p.isPoint())
        return q.contains(p.a) ? RationalAnswer{Verdict::Touch, p.a} : RationalAnswer{};
    if (q.isPoint())
        return p.contains(q.a) ? RationalAnswer{Verdict::Touch, q.a} : RationalAnswer{};
    const Rational determinant = p.d.x * q.d.y - p.d.y * q.d.x;
    if (determinant == 0)
        return sharedPart(p, q);
    const RationalPoint point = p.at(((q.a.x - p.a.x) * q.d.y - (q.a.y - p.a.y) * q.d.x) / determinant);
    if (!p.contains(point) || !q.contains(point))
        return {};
    return {p.endsAt(point) || q.endsAt(point) ? Verdict::Touch : Verdict::Cross, point};
}

} // namespace motionlab::test
