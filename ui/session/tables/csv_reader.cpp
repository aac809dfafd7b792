#include "ui/session/tables/csv_reader.h"

#include "ui/session/text/language.h"

namespace motionlab {
namespace {

// A Japanese input method types full-width separators, and its comma key gives 、.
bool separates(QChar character, QChar separator) {
    if (character == separator)
        return true;
    return separator == u' ' ? character.isSpace()
                             : separator == u'，' && (character == u'、' || character == u',');
}

} // namespace

Problem CsvReader::tooManyRows() {
    return problemFromText(tr("The table has more than %L1 rows, which is the limit.").arg(maxRows));
}

bool CsvReader::next() {
    while (position_ < text_.size() && !problem_) {
        readRow();
        while (!cells_.empty() && cells_.back().isEmpty())
            cells_.pop_back();
        if (!cells_.empty())
            return !problem_;
    }
    return false;
}

QStringView CsvReader::cell(std::size_t column) const {
    return column < cells_.size() ? QStringView(cells_[column]) : QStringView();
}

void CsvReader::readRow() {
    cells_.clear();
    row_ = line_;
    if (row_ > maxRows)
        problem_ = tooManyRows();
    while (!problem_) {
        if (cells_.size() == maxColumns) {
            problem_ = problemFromText(tr("This row has more than %1 columns.").arg(maxColumns), {row_});
            return;
        }
        cells_.push_back(readCell());
        if (position_ == text_.size() || text_[position_++] == u'\n')
            break;
    }
    ++line_;
}

QString CsvReader::readCell() {
    const auto isPadding = [&](QChar character) {
        return character.isSpace() && character != u'\n' && (character != separator_ || separator_ == u' ');
    };
    while (position_ < text_.size() && isPadding(text_[position_]))
        ++position_;
    if (position_ == text_.size() || text_[position_] != u'"')
        return readToSeparator().toString();
    QString quoted = readQuoted();
    quoted += readToSeparator();
    return quoted;
}

QString CsvReader::readQuoted() {
    const qsizetype start = position_ + 1;
    qsizetype end = text_.indexOf(u'"', start);
    while (end >= 0 && text_.sliced(end + 1).startsWith(u'"'))
        end = text_.indexOf(u'"', end + 2);
    if (end < 0) {
        refuseCell(tr("this quotation mark (\") is never closed."));
        return {};
    }
    const QStringView inside = withinLimit(text_.sliced(start, end - start));
    line_ += static_cast<int>(inside.count(u'\n'));
    position_ = end + 1;
    return inside.toString().replace(QLatin1String("\"\""), QLatin1String("\""));
}

QStringView CsvReader::readToSeparator() {
    const qsizetype start = position_;
    while (position_ < text_.size() && text_[position_] != u'\n' && !separates(text_[position_], separator_))
        ++position_;
    return withinLimit(text_.sliced(start, position_ - start).trimmed());
}

QStringView CsvReader::withinLimit(QStringView cell) {
    if (cell.size() <= maxCellLength)
        return cell;
    refuseCell(tr("this cell has more than %L1 characters.").arg(maxCellLength));
    return {};
}

void CsvReader::refuseCell(const QString& cause) {
    if (!problem_)
        problem_ = problemInCell({line_, static_cast<int>(cells_.size()) + 1}, cause);
}

Problem problemInCell(Place place, const QString& cause) {
    return problemFromText(CsvReader::tr("Row %1, column %2: %3")
                               .arg(QString::number(place.line), QString::number(place.column), cause),
                           place);
}

} // namespace motionlab
