#pragma once

#include "core/math/line_detail.h"
#include "ui/session/tables/csv_writer.h"

// The cells of one line, as tables and saved figures share them.
namespace motionlab {

// x1, y1, x2 and y2 as they are read.
struct Coordinates {
    // NaN for what is not a number.
    std::array<double, 4> nearest{};
    std::array<std::optional<Fraction>, 4> fractions;

    // Takes the cell as a fraction if it is no `decimal`. False if it is neither, or is too large.
    bool set(std::size_t which, std::optional<double> decimal, QStringView cell);
    [[nodiscard]] Line line(LineKind kind, QStringView name) const;
};

// Its coordinates, kind and name, leaving the row open.
CsvWriter& writeLine(CsvWriter& table, const Line& line);

// As it would be typed: a decimal with every digit, or a fraction if no double is that.
QString typedNumber(const Fraction& number);

} // namespace motionlab
