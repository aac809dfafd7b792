#pragma once

#include "core/lesson/tint.h"
#include "core/math/equation.h"

#include <QString>

// Text with fractions, roots and colours in it, for a Typeset to lay out. The markup is made of code points
// that Unicode keeps for a program's own use.
namespace motionlab::maths {

// Each opening code has its Close. A fraction has Over between its two parts.
enum Code : char16_t {
    Close = 0xFDD0,
    Over,
    OpenFraction,
    OpenRoot,
    OpenBold,
    OpenItalic,
    OpenRaised,
    OpenLowered,
    OpenTint
};

constexpr bool isCode(QChar character) {
    return character.unicode() >= Close && character.unicode() < OpenTint + tintNames.size();
}

// The user's own text, which must not be taken for markup.
QString literal(QString text);
// On one line, as a screen reader should say it: "-5/3".
QString plain(const QString& marked);

QString fraction(const QString& top, const QString& bottom);
QString bold(const QString& text);
QString variable(const QString& letter);
QString tinted(const QString& text, Tint tint);

// How a number that is not whole is written.
enum class Form : std::uint8_t {
    // As a decimal if its digits soon end, and otherwise as a fraction.
    Decimal,
    // As a fraction, as school algebra has it.
    Ratio,
    // As a fraction, however long.
    Whole,
};

// Every digit if they are few; otherwise the first few, with an ellipsis.
QString decimal(const ExactNumber& number);
// One that would be too long either way is a decimal that is cut short.
QString number(const ExactNumber& number, Form form = Form::Decimal);
// In brackets if it is negative.
QString factor(const ExactNumber& number, Form form = Form::Decimal);
// "(x, y)", which stays on one line.
QString point(const QString& x, const QString& y);
QString point(const ExactVector& point, Form form = Form::Decimal);
// "2x − 3", leaving out what is 0 or 1. An empty letter makes a constant.
QString sum(std::initializer_list<std::pair<Fraction, QString>> terms);
// "y = 2x − 3" or "x = 4"; if `general`, "2x − y = 3".
QString equation(const Equation& equation, bool general = false);
// As the user typed it, or else in the form that it was typed in.
QString equation(const Line& line);
// "5", "2√5 ≈ 4.472" or "≈ 3.127".
QString lengthOf(const ExactPoint& vector);

} // namespace motionlab::maths
