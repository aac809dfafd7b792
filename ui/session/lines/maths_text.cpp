#include "ui/session/lines/maths_text.h"

#include "core/text/numbers.h"
#include "ui/session/text/language.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <span>

namespace motionlab::maths {
namespace {

QString enclosed(char16_t code, const QString& text) {
    return QChar(code) + text + QChar(Close);
}

QString withMinus(QString text) {
    return text.replace(u'-', u'−');
}

bool endsSoon(const ExactNumber& number) {
    constexpr std::size_t mostCharacters = 12;
    return !number.decimal.empty() && number.decimal.size() <= mostCharacters;
}

// Halves and tenths are fractions at school, but 0.35 is not 7/20.
bool isBetterAsDecimal(const ExactNumber& number, Form form) {
    return endsSoon(number) &&
           (form == Form::Decimal ||
            (!number.fraction.ends_with("/10") &&
             number.fraction.size() > std::min(number.fraction.find('/'), number.fraction.size()) + 2));
}

// Numbers that stand together are all decimals, or all fractions, where they can be.
Form formOfAll(std::span<const ExactNumber> numbers, Form form) {
    const bool allEnd = std::ranges::all_of(numbers, endsSoon);
    return allEnd &&
                   std::ranges::any_of(
                       numbers, [](const ExactNumber& each) { return isBetterAsDecimal(each, Form::Ratio); })
               ? Form::Decimal
               : form;
}

QString approximately(double value) {
    return "≈ " + withMinus(QString::number(value, 'g', 4));
}

} // namespace

QString literal(QString text) {
    std::ranges::replace_if(text, isCode, QChar(QChar::ReplacementCharacter));
    return text;
}

QString plain(const QString& marked) {
    // What is open, the whole text first.
    QStringList open{{}};
    QString codes;
    const auto bracketed = [](const QString& part) {
        return part.contains(u' ') ? u'(' + part + u')' : part;
    };
    for (const QChar character : marked) {
        if (!isCode(character)) {
            open.last() += character == QChar::Nbsp ? u' ' : character == u'−' ? u'-' : character;
        } else if (character.unicode() != Close) {
            open += QString();
            codes += character;
        } else if (!codes.isEmpty()) {
            QString part = open.takeLast();
            if (codes.endsWith(QChar(Over)) && codes.size() > 1) {
                part = bracketed(open.takeLast()) + u'/' + bracketed(part);
                codes.chop(1);
            }
            open.last() += codes.endsWith(QChar(OpenRoot)) ? u'√' + part : part;
            codes.chop(1);
        }
    }
    // 3/2x could be taken for 3/(2x).
    static const QRegularExpression coefficient(R"((\d+/\d+)(?=[xy]))");
    return open.join(QString()).replace(coefficient, "(\\1)");
}

QString fraction(const QString& top, const QString& bottom) {
    return enclosed(OpenFraction, top + QChar(Over) + bottom);
}

QString bold(const QString& text) {
    return enclosed(OpenBold, text);
}

QString variable(const QString& letter) {
    return enclosed(OpenItalic, letter);
}

QString tinted(const QString& text, Tint tint) {
    return enclosed(static_cast<char16_t>(OpenTint + static_cast<int>(tint)), text);
}

QString decimal(const ExactNumber& number) {
    if (endsSoon(number) || !std::isfinite(number.value))
        return withMinus(toQString(endsSoon(number) ? number.decimal : number.fraction));
    const QString all = toQString(shortestDecimal(number.value));
    const QString digits = all.section(u'e', 0, 0);
    // Four digits, and on to a decimal that is not 0: what only just fails a range test must not look like
    // the limit.
    static const QRegularExpression significant("[1-9]");
    const qsizetype point = digits.contains(u'.') ? digits.indexOf(u'.') : digits.size();
    const qsizetype first = digits.indexOf(significant);
    const qsizetype kept =
        std::max({first + (first < point ? 5 : 4), point, digits.indexOf(significant, point) + 1});
    return withMinus(digits.left(kept) + u'…' + all.sliced(digits.size()));
}

QString number(const ExactNumber& number, Form form) {
    const bool isNegative = number.fraction.starts_with('-');
    const QStringList parts = toQString(number.fraction).sliced(isNegative ? 1 : 0).split(u'/');
    const qsizetype digits = std::max(parts.first().size(), parts.last().size());

    if (form != Form::Whole && (isBetterAsDecimal(number, form) || digits > (form == Form::Ratio ? 7 : 4)))
        return decimal(number);
    // What is longer than this could not be wrapped if it were stacked.
    if (parts.size() == 1 || digits > 16)
        return withMinus(toQString(number.fraction));
    return (isNegative ? "−" : "") + fraction(parts.first(), parts.last());
}

QString factor(const ExactNumber& number, Form form) {
    const QString text = maths::number(number, form);
    return text.startsWith(u'−') ? u'(' + text + u')' : text;
}

QString point(const QString& x, const QString& y) {
    return QString("(%1,\u00A0%2)").arg(x, y);
}

QString point(const ExactVector& point, Form form) {

    if (form != Form::Whole)
        form = formOfAll(std::array{point.x, point.y}, form);
    const QString text = maths::point(number(point.x, form), number(point.y, form));
    if (text.contains(u'…'))
        return maths::point(decimal(point.x), decimal(point.y));
    return endsSoon(point.x) == endsSoon(point.y)
               ? text
               : maths::point(number(point.x, Form::Whole), number(point.y, Form::Whole));
}

QString sum(std::initializer_list<std::pair<Fraction, QString>> terms) {
    std::vector<ExactNumber> sizes;
    for (const auto& term : terms)
        sizes.push_back(term.first.written());
    const Form form = formOfAll(sizes, Form::Ratio);
    QString text;
    for (const auto& [size, letter] : terms) {
        if (size.sign() == 0)
            continue;
        text += size.sign() < 0 ? (text.isEmpty() ? "−" : " − ") : (text.isEmpty() ? "" : " + ");
        text += letter.isEmpty() || abs(size) != Fraction(1) ? number(abs(size).written(), form) : QString();
        text += letter.isEmpty() ? letter : variable(letter);
    }
    return text.isEmpty() ? "0" : text;
}

QString equation(const Equation& equation, bool general) {
    if (general)
        return sum({{equation.a, "x"}, {equation.b, "y"}}) + " = " + sum({{equation.c, {}}});
    return equation.isUpright()
               ? variable("x") + " = " + sum({{equation.intercept(), {}}})
               : variable("y") + " = " + sum({{equation.slope(), "x"}, {equation.intercept(), {}}});
}

QString equation(const Line& line) {
    QString text = toQString(typedEquation(line)).remove(u' ');
    if (text.isEmpty())
        return equation(equationOf(line), hasMark(line, LineMark::GeneralForm));
    static const QRegularExpression joiningSign(R"((?<=[\w.)])([-+*=]))");
    static const QRegularExpression quotient(R"((?<![\w./)])(?:\(([^()/]+)\)|([\w.]+))/([\d.]+)(?![\d./]))");
    static const QRegularExpression letter("([xy])");
    text.replace(joiningSign, " \\1 ").replace(quotient, fraction("\\1\\2", "\\3"));
    return withMinus(text.replace(letter, variable("\\1")).replace(u'*', u'×'));
}

QString lengthOf(const ExactPoint& vector) {
    const Fraction square = dot(vector, vector);
    const QString roughly = approximately(length(vector.value()));
    if (square.digits() > 12)
        return roughly;
    const Surd root = squareRoot(square);
    if (root.radicand == Fraction(1))
        return number(root.factor.written());
    if (root.radicand.digits() > 3 || root.factor.digits() > 2)
        return roughly;
    const Fraction below = root.factor.denominator();
    const Fraction above = root.factor * below;
    const QString top = (above == Fraction(1) ? "" : toQString(above.text())) +
                        enclosed(OpenRoot, toQString(root.radicand.text()));
    return (below == Fraction(1) ? top : fraction(top, toQString(below.text()))) + u' ' + roughly;
}

} // namespace motionlab::maths
