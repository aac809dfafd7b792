#pragma once

#include "core/text/problem.h"

#include <QCoreApplication>
#include <QString>

#include <optional>
#include <vector>

namespace motionlab {

// Splits text whose lines end in '\n' into rows of cells. The text must outlive the reader.
class CsvReader {
    Q_DECLARE_TR_FUNCTIONS(CsvReader)

public:
    // At least what a spreadsheet allows.
    static constexpr std::size_t maxColumns = 16'384;
    static constexpr int maxRows = 3'000'000;
    static constexpr qsizetype maxCellLength = 100'000;

    // A space as the separator stands for any run of spaces and tabs.
    CsvReader(QStringView text, QChar separator) : text_(text), separator_(separator) {}

    static Problem tooManyRows();

    // Moves to the next row that is not empty. False at the end, and at a problem.
    bool next();

    // Without their quotes and the space around them, up to the last one that is not empty.
    [[nodiscard]] const std::vector<QString>& cells() const { return cells_; }
    // Empty past the row's end.
    [[nodiscard]] QStringView cell(std::size_t column) const;
    // The line of the text, from 1, on which the row starts.
    [[nodiscard]] int row() const { return row_; }
    [[nodiscard]] double shareRead() const {
        return static_cast<double>(position_) / static_cast<double>(text_.size() + 1);
    }
    [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }

private:
    void readRow();
    QString readCell();
    QString readQuoted();
    QStringView readToSeparator();
    QStringView withinLimit(QStringView cell);
    void refuseCell(const QString& cause);

    QStringView text_;
    QChar separator_;
    qsizetype position_ = 0;
    int line_ = 1;
    int row_ = 0;
    std::vector<QString> cells_;
    std::optional<Problem> problem_;
};

// "Row 3, column 2: " and the cause.
Problem problemInCell(Place place, const QString& cause);

} // namespace motionlab
