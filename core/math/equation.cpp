#include "core/math/equation.h"

#include "core/text/strings.h"

#include <algorithm>

namespace motionlab {
namespace {

// What keyboards, input methods and textbooks have for the signs.
std::string plainMaths(std::string_view text) {
    constexpr std::array<std::pair<std::u32string_view, char>, 8> spellings{{{U"−‐‑–—―ー", '-'},
                                                                             {U"×·⋅", '*'},
                                                                             {U"÷⁄・", '/'},
                                                                             {U"、", ','},
                                                                             {U"。", '.'},
                                                                             {U"X𝑥", 'x'},
                                                                             {U"Y𝑦", 'y'},
                                                                             {U"²³", '^'}}};
    std::string plain;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t start = offset;
        const char32_t character = foldWidth(nextCharacter(text, offset));
        const auto known = std::ranges::find_if(spellings, [&](const auto& each) {
            return each.first.find(character) != std::u32string_view::npos;
        });
        if (known != spellings.end())
            plain += known->second;
        else if (character >= 0x80)
            plain += text.substr(start, offset - start);
        else
            plain += static_cast<char>(character);
    }
    return plain;
}

// x x + y y + constant
struct Linear {
    Fraction x;
    Fraction y;
    Fraction constant;

    [[nodiscard]] bool isConstant() const { return x.sign() == 0 && y.sign() == 0; }
    Linear operator+(const Linear& other) const {
        return {x + other.x, y + other.y, constant + other.constant};
    }
    Linear operator*(const Fraction& factor) const { return {x * factor, y * factor, constant * factor}; }
};

// It carries on after a mistake, and keeps the first.
class EquationReader {
public:
    explicit EquationReader(std::string_view text) : rest_(text) {}

    bool take(char wanted) {
        rest_ = trimmed(rest_);
        const bool found = rest_.starts_with(wanted);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    void expect(char wanted) {
        if (!take(wanted))
            refuseNext();
    }

    Linear sum() {
        Linear total = product();
        while (!problem_ && (peek() == '+' || peek() == '-'))
            total = total + product();
        return total;
    }

    std::optional<Problem> finish() {
        if (peek() != 0)
            refuseNext();
        return problem_;
    }

private:
    char peek() {
        rest_ = trimmed(rest_);
        return rest_.empty() ? '\0' : rest_.front();
    }

    // From left to right, so 1/2x is half of x, as a stacked fraction would be.
    Linear product() {
        Linear result = factor();
        while (!problem_) {
            const bool divides = take('/');
            if (!divides && !take('*') && std::string_view("xy(").find(peek()) == std::string_view::npos)
                break;
            const Linear next = factor();
            if (!next.isConstant() && (divides || !result.isConstant()))
                refuseCurve();
            else if (divides && next.constant.sign() == 0)
                refuse({TRANSLATABLE("core", "Nothing can be divided by 0.")});
            else if (divides)
                result = result * (Fraction(1) / next.constant);
            else
                result = next.isConstant() ? result * next.constant : next * result.constant;
        }
        return result;
    }

    Linear factor() {
        if (take('-'))
            return factor() * Fraction(-1);
        if (take('+'))
            return factor();
        if (take('x'))
            return {Fraction(1)};
        if (take('y'))
            return {{}, Fraction(1)};
        if (take('(')) {
            Linear inside = sum();
            expect(')');
            return inside;
        }
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789."));
        const std::optional<Fraction> number = Fraction::parse(digits);
        if (!number)
            refuseNext();
        rest_.remove_prefix(digits.size());
        return {{}, {}, number.value_or(Fraction(1))};
    }

    void refuse(Message message) {
        if (!problem_)
            problem_ = Problem{std::move(message)};
    }

    void refuseCurve() {
        refuse({TRANSLATABLE(
            "core", "That is not a straight line: x and y can only be multiplied or divided by numbers.")});
    }

    void refuseNext() {
        if (peek() == '^')
            refuseCurve();
        else if (rest_.empty())
            refuse({TRANSLATABLE(
                "core",
                "Something is missing at the end. Type an equation such as y = 2x - 3, or a point such as (1, 2).")});
        else
            refuse(
                {TRANSLATABLE(
                     "core",
                     "“%1” cannot be read here. Use numbers, x, y, +, -, *, / and brackets, with one = sign."),
                 {std::string(rest_)}});
    }

    std::string_view rest_;
    std::optional<Problem> problem_;
};

Result<Line> pointIn(std::string_view text, const std::string& name) {
    const std::string plain = plainMaths(text);
    EquationReader reader(plain);
    reader.expect('(');
    const Linear x = reader.sum();
    reader.expect(',');
    const Linear y = reader.sum();
    reader.expect(')');
    if (const std::optional<Problem> problem = reader.finish())
        return *problem;
    if (!x.isConstant() || !y.isConstant())
        return Problem{{TRANSLATABLE("core", "A point needs two numbers, as in (1, 2).")}};
    Line point;
    changeDetail(point, [&](LineDetail& detail) {
        detail = {{LineEnd{name}, LineEnd{name}}, {LineMark::Coordinates}};
    });
    for (const int end : {0, 1})
        placeEnd(point, end, {x.constant, y.constant});
    return point;
}

Result<Line> lineIn(std::string_view text, const std::string& name) {
    const std::string plain = plainMaths(text);
    EquationReader reader(plain);
    const Linear left = reader.sum();
    reader.expect('=');
    const Linear right = reader.sum();
    if (const std::optional<Problem> problem = reader.finish())
        return *problem;
    const Equation equation{left.x - right.x, left.y - right.y, right.constant - left.constant};
    if (equation.a.sign() == 0 && equation.b.sign() == 0)
        return Problem{{TRANSLATABLE("core", "That is not a line, as no x or y is left in it.")}};

    // From the intercept, to a point of the grid if one is near.
    ExactPoint start{equation.intercept(), {}};
    ExactPoint step{{}, Fraction(3)};
    if (!equation.isUpright()) {
        const Fraction slope = equation.slope();
        const Fraction run = slope.denominator() > Fraction(1) && slope.denominator() <= Fraction(6)
                                 ? slope.denominator()
                                 : Fraction(abs(slope) >= Fraction(2) ? 1 : 2);
        start = {{}, equation.intercept()};
        step = {run, run * slope};
    }
    Line line{{}, {}, LineKind::Line, name};
    changeDetail(line, [&](LineDetail& detail) {
        detail.marks = {LineMark::Equation};
        detail.typed = trimmed(plain);
        if (left.x.sign() != 0 && left.y.sign() != 0)
            detail.marks.insert(LineMark::GeneralForm);
    });
    placeEnd(line, 0, start);
    placeEnd(line, 1, start + step);
    return line;
}

} // namespace

Equation equationOf(const Line& line) {
    const ExactPoint direction = exactDirection(line);
    Equation equation{direction.y, -direction.x, cross(exactEnd(line, 0), direction)};
    const auto scale = [&](const Fraction& factor) {
        equation = {equation.a * factor, equation.b * factor, equation.c * factor};
    };
    scale(Fraction(1) / (equation.a.sign() != 0 ? equation.a : equation.b));
    scale(equation.b.denominator());
    scale(equation.c.denominator());
    return equation;
}

std::string_view typedEquation(const Line& line) {
    const std::string& typed = detailOf(line).typed;
    const Result<Line> meant = typed.empty() || isPoint(line) ? Problem() : parseTypedLine(typed);
    return meant && !isPoint(*meant) && equationOf(*meant) == equationOf(line) ? typed : std::string_view();
}

Result<Line> parseTypedLine(std::string_view text) {
    const std::string folded = foldWidth(text);
    if (folded.size() > longestEquation)
        return Problem{{TRANSLATABLE("core", "An equation can have at most %1 characters."),
                        {std::to_string(longestEquation)}}};
    const std::string_view whole = folded;
    const std::size_t bracket = whole.find('(');
    if (bracket != std::string_view::npos &&
        plainMaths(whole.substr(bracket)).find(',') != std::string::npos &&
        whole.find('=', bracket) == std::string_view::npos && trimmed(whole).ends_with(')'))
        return pointIn(whole.substr(bracket),
                       std::string(trimmed(whole.substr(0, whole.find_first_of("(=:")))));
    const std::size_t colon = whole.find(':');
    return colon == std::string_view::npos
               ? lineIn(whole, {})
               : lineIn(whole.substr(colon + 1), std::string(trimmed(whole.substr(0, colon))));
}

} // namespace motionlab
