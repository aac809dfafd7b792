#include "ui/session/tables/line_row.h"

#include "core/math/intersection.h"
#include "core/text/numbers.h"
#include "ui/session/tables/line_columns.h"
#include "ui/session/tables/table_numbers.h"
#include "ui/session/text/language.h"

namespace motionlab {
namespace {

bool isDouble(const Fraction& number) {
    return std::isfinite(number.value()) && Fraction(number.value()) == number;
}

} // namespace

bool Coordinates::set(std::size_t which, std::optional<double> decimal, QStringView cell) {
    const std::optional<Fraction>& fraction = fractions[which] = decimal ? std::nullopt : fractionIn(cell);
    nearest[which] = fraction ? fraction->value() : decimal.value_or(qQNaN());
    return std::abs(nearest[which]) <= maxCoordinate;
}

Line Coordinates::line(LineKind kind, QStringView name) const {
    Line line{{nearest[0], nearest[1]}, {nearest[2], nearest[3]}, kind, name.toUtf8().toStdString()};
    const auto exact = [this](std::size_t which) {
        return fractions[which].value_or(Fraction(nearest[which]));
    };
    for (const std::size_t x : {0, 2}) {
        if (fractions[x] || fractions[x + 1])
            placeEnd(line, x == 0 ? 0 : 1, {exact(x), exact(x + 1)});
    }
    return line;
}

CsvWriter& writeLine(CsvWriter& table, const Line& line) {
    for (const int end : {0, 1}) {
        if (const ExactPoint* exact = fractionsOf(line, end)) {
            for (const Fraction& number : {exact->x, exact->y})
                isDouble(number) ? table.number(number.value()) : table.fraction(number);
        } else {
            table.number(endOf(line, end).x).number(endOf(line, end).y);
        }
    }
    return table.text(tableNameOf(line.kind)).text(toQString(line.name));
}

QString typedNumber(const Fraction& number) {
    return toQString(isDouble(number) ? shortestDecimal(number.value()) : number.text());
}

} // namespace motionlab
