#pragma once

#include "core/math/fraction.h"

#include <QStringView>

#include <optional>

namespace motionlab {

// Reads the numbers of one table: 1.5, 1,5, １．５, 1,234.5, 1.234,5, 1 234,5 and 1.5E+3. What 1,234
// means shows only from the table's other numbers, so a table that has one may be read twice.
class TableNumbers {
public:
    // Spreadsheets separate cells with semicolons where the comma is the decimal mark.
    explicit TableNumbers(bool semicolons = false) : semicolons_(semicolons) {}

    // Empty for what is not a number and, in the second reading, for one that could mean two things.
    std::optional<double> read(QStringView cell);

    // Call after the last cell. True if the table must be read again.
    bool startSecondReading();

private:
    [[nodiscard]] bool commaIsDecimal() const;
    [[nodiscard]] bool pointIsDecimal() const;

    bool semicolons_;
    bool secondReading_ = false;
    bool sawDecimalPoint_ = false;
    bool sawDecimalComma_ = false;
    bool sawGroupingPoint_ = false;
    bool sawDoubtfulPoint_ = false;
    bool sawDoubtfulComma_ = false;
};

// 1/3, -22/7, １／３, 1 1/3 or 1⅓.
std::optional<Fraction> fractionIn(QStringView cell);
// Whether the cell is a number or a fraction in any of those spellings.
bool isTableNumber(QStringView cell);

} // namespace motionlab
