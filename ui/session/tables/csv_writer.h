#pragma once

#include "core/math/fraction.h"

#include <QByteArray>
#include <QString>

namespace motionlab {

// Builds a CSV table in UTF-8, a cell at a time.
class CsvWriter {
public:
    enum class Target {
        Script,      // '\n'
        Spreadsheet, // a BOM and "\r\n", without which Excel misreads Japanese
        Clipboard,   // tabs, which spreadsheets split into cells when pasting
    };

    explicit CsvWriter(Target target = Target::Script);

    // Quoted where needed, and with a leading apostrophe if it could be taken for a formula.
    CsvWriter& text(const QString& cell);
    CsvWriter& number(double cell);
    // "4/3", or for a spreadsheet, which would take that for a date, "1 1/3".
    CsvWriter& fraction(const Fraction& cell);
    CsvWriter& blank();
    void endRow();
    void row(const QStringList& cells);

    [[nodiscard]] bool isForSpreadsheet() const { return target_ == Target::Spreadsheet; }
    // What has been written since the last take().
    QByteArray take();

private:
    void startCell();

    Target target_;
    QByteArray bytes_;
    bool rowStarted_ = false;
};

// A cell's text as it was before CsvWriter::text put an apostrophe in front.
QStringView withoutFormulaGuard(QStringView cell);

} // namespace motionlab
