#include "ui/session/tables/csv_writer.h"

#include "core/text/numbers.h"

#include <QStringList>

#include <algorithm>
#include <utility>

namespace motionlab {
namespace {

// Apostrophes are looked past, so that a text which already starts with one gains another and reads
// back unchanged.
bool looksLikeFormula(QStringView cell) {
    for (const QChar character : cell) {
        if (QStringView(u"=+-@\t\r＝＋－＠").contains(character))
            return true;
        if (character != u'\'' && !character.isSpace())
            break;
    }
    return false;
}

} // namespace

QStringView withoutFormulaGuard(QStringView cell) {
    return cell.startsWith(u'\'') && looksLikeFormula(cell) ? cell.sliced(1) : cell;
}

CsvWriter::CsvWriter(Target target) : target_(target) {
    if (target == Target::Spreadsheet)
        bytes_ = "\xEF\xBB\xBF";
}

CsvWriter& CsvWriter::text(const QString& cell) {
    startCell();
    QByteArray bytes = cell.toUtf8();
    if (looksLikeFormula(cell))
        bytes.prepend('\'');
    // Any separator is quoted: which one a spreadsheet splits at depends on its country.
    const bool needsQuotes = cell != cell.trimmed() || std::any_of(cell.begin(), cell.end(), [](QChar c) {
                                 return QStringView(u",;\t\"\r\n").contains(c);
                             });
    bytes_ += needsQuotes ? '"' + bytes.replace('"', "\"\"") + '"' : bytes;
    return *this;
}

CsvWriter& CsvWriter::number(double cell) {
    startCell();
    bytes_ += shortestDecimal(cell).c_str();
    return *this;
}

CsvWriter& CsvWriter::fraction(const Fraction& cell) {
    startCell();
    const Fraction whole = abs(cell).wholePart();
    const bool isMixed = target_ != Target::Script && whole != abs(cell);
    bytes_ += (isMixed ? (cell.sign() < 0 ? "-" : "") + whole.text() + ' ' + (abs(cell) - whole).text()
                       : cell.text())
                  .c_str();
    return *this;
}

CsvWriter& CsvWriter::blank() {
    startCell();
    return *this;
}

void CsvWriter::endRow() {
    bytes_ += target_ == Target::Spreadsheet ? "\r\n" : "\n";
    rowStarted_ = false;
}

void CsvWriter::row(const QStringList& cells) {
    for (const QString& cell : cells)
        text(cell);
    endRow();
}

QByteArray CsvWriter::take() {
    return std::exchange(bytes_, {});
}

void CsvWriter::startCell() {
    if (std::exchange(rowStarted_, true))
        bytes_ += target_ == Target::Clipboard ? '\t' : ',';
}

} // namespace motionlab
