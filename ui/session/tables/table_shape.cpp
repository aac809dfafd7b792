#include "ui/session/tables/table_shape.h"

#include "ui/session/tables/line_columns.h"
#include "ui/session/tables/table_numbers.h"

#include <QRegularExpression>

#include <algorithm>

namespace motionlab {

int numbersIn(const CsvReader& row) {
    return static_cast<int>(std::count_if(row.cells().begin(), row.cells().end(), isTableNumber));
}

std::optional<std::size_t> startOfFourNumbers(const CsvReader& row) {
    std::size_t run = 0;
    for (std::size_t column = 0; column < row.cells().size(); ++column) {
        run = isTableNumber(row.cell(column)) ? run + 1 : 0;
        if (run == 4)
            return column - 3;
    }
    return std::nullopt;
}

QChar findSeparator(const QString& text) {
    static const QRegularExpression hint(R"(\A"?sep=([^"\n]))", QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = hint.match(text.left(8)); match.hasMatch())
        return match.captured(1).at(0);
    const QStringView sample = QStringView(text).left(1 << 18);
    QChar best = u',';
    int bestScore = 0;
    for (const QChar separator : QStringView(u"\t;,；，| ")) {
        CsvReader reader(sample, separator);
        int score = 0;
        for (int i = 0; i < sampledRows && reader.next(); ++i) {
            if (reader.cells().size() > 1)
                score += std::min(numbersIn(reader), 4);
            if (columnsNamedIn(reader.cells()).coordinateCount() == 4)
                score += 4 * sampledRows;
        }
        if (score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

int findHeaderRow(CsvReader reader) {
    for (int i = 0; i < sampledRows && reader.next() && !startOfFourNumbers(reader); ++i) {
        if (columnsNamedIn(reader.cells()).coordinateCount() == 4)
            return reader.row();
    }
    return 0;
}

} // namespace motionlab
