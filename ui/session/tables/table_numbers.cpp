#include "ui/session/tables/table_numbers.h"

#include "core/text/numbers.h"
#include "core/text/strings.h"

#include <QString>

#include <algorithm>
#include <array>
#include <string>

namespace motionlab {
namespace {

// The ASCII spelling of what may be a number; empty if it cannot be one.
std::string plainSpelling(QStringView cell) {
    // Enough for any double written out in full.
    constexpr qsizetype longestNumber = 1100;
    cell = cell.trimmed();
    if (cell.startsWith(u'\''))
        cell = cell.sliced(1);
    if (cell.size() > longestNumber)
        return {};
    std::string plain;
    for (const QChar character : cell) {
        const char32_t folded = foldWidth(char32_t{character.unicode()});
        if (folded < 0x80)
            plain += static_cast<char>(folded);
        else if (QStringView(u"‐‑–ーｰ▲△").contains(character))
            plain += '-';
        else if (character == u'。')
            plain += '.';
        else if (character == u'⁄')
            plain += '/';
        else if (character.decompositionTag() == QChar::Fraction)
            plain += (plain.size() > (plain.starts_with('-') ? 1U : 0U) ? " " : "") +
                     plainSpelling(character.decomposition());
        else if (character.isSpace() || character == u'’')
            plain += ' ';
        else if (character.category() != QChar::Other_Format)
            return {};
    }
    // Some of a spreadsheet's formats write -5 as (5) or 5-.
    if (plain.starts_with('(') && plain.ends_with(')'))
        return '-' + plain.substr(1, plain.size() - 2);
    if (plain.ends_with('-'))
        return '-' + plain.substr(0, plain.size() - 1);
    return plain;
}

// Most cells are like "-12.5", and a table can have millions.
std::optional<double> plainNumber(QStringView cell, bool pointIsDecimal) {
    std::array<char, 24> digits{};
    char* end = digits.data();
    for (const QChar character : cell) {
        const char16_t code = character.unicode();
        if (end == digits.data() + digits.size() ||
            !((code >= '0' && code <= '9') || code == '-' || (code == '.' && pointIsDecimal)))
            return std::nullopt;
        *end++ = static_cast<char>(code);
    }
    return numberInCppForm({digits.data(), end});
}

// Takes the marks out of "12,345,678". False unless they are where thousands would be.
bool removeGrouping(std::string& whole, char mark) {
    const std::vector<std::string_view> groups = split(whole, mark);
    const std::string_view lead = groups[0].substr(whole.starts_with('-') || whole.starts_with('+') ? 1 : 0);
    if (lead.empty() || lead.size() > 3 || lead.starts_with('0') ||
        std::any_of(groups.begin() + 1, groups.end(), [](std::string_view group) {
            return group.size() != 3 || group.find_first_not_of("0123456789") != std::string_view::npos;
        }))
        return false;
    std::erase(whole, mark);
    return true;
}

std::optional<double> readWithMark(const std::string& plain, char decimalMark) {
    const std::size_t markAt = std::min(plain.find(decimalMark), plain.size());
    std::string number = plain.substr(0, markAt);
    const std::size_t groupAt = number.find_first_of("., '");
    if (groupAt != std::string::npos && !removeGrouping(number, number[groupAt]))
        return std::nullopt;
    if (markAt < plain.size())
        number.append(".").append(plain, markAt + 1);
    return parseNumber(number);
}

} // namespace

std::optional<double> TableNumbers::read(QStringView cell) {
    if (const std::optional<double> number = plainNumber(cell, sawDecimalPoint_))
        return number;
    const std::string plain = plainSpelling(cell);
    const bool hasPoint = plain.find('.') != std::string::npos;
    const bool hasComma = plain.find(',') != std::string::npos;
    const std::optional<double> withPoint = readWithMark(plain, '.');
    if (!hasPoint && !hasComma)
        return withPoint;
    const std::optional<double> withComma = readWithMark(plain, ',');
    if (!withComma) {
        sawDecimalPoint_ = sawDecimalPoint_ || withPoint;
        return withPoint;
    }
    if (!withPoint) {
        sawDecimalComma_ = true;
        sawGroupingPoint_ = sawGroupingPoint_ || hasPoint;
        return withComma;
    }
    if (hasPoint) {
        sawDoubtfulPoint_ = true;
        if (!secondReading_ || pointIsDecimal())
            return withPoint;
        return sawGroupingPoint_ ? withComma : std::nullopt;
    }
    sawDoubtfulComma_ = true;
    if (!secondReading_ || commaIsDecimal())
        return withComma;
    return sawDecimalPoint_ && !sawDecimalComma_ ? withPoint : std::nullopt;
}

bool TableNumbers::startSecondReading() {
    secondReading_ = true;
    return (sawDoubtfulPoint_ && !pointIsDecimal()) || (sawDoubtfulComma_ && !commaIsDecimal());
}

bool TableNumbers::commaIsDecimal() const {
    return !sawDecimalPoint_ && (sawDecimalComma_ || semicolons_);
}

bool TableNumbers::pointIsDecimal() const {
    return sawDecimalPoint_ || !(sawDecimalComma_ || sawDoubtfulComma_);
}

std::optional<Fraction> fractionIn(QStringView cell) {
    const std::string plain = plainSpelling(cell);
    return plain.find('/') == std::string::npos ? std::nullopt : Fraction::parse(plain);
}

bool isTableNumber(QStringView cell) {
    return TableNumbers().read(cell) || fractionIn(cell);
}

} // namespace motionlab
