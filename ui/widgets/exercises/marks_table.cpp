#include "ui/widgets/exercises/marks_table.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/marking/judgement_text.h"
#include "ui/session/text/language.h"

#include <algorithm>

namespace motionlab {

MarksTable::MarksTable(Task task, QString folder, QObject* parent)
    : QAbstractTableModel(parent), task(std::move(task)), folder(std::move(folder)) {
    onLanguageChange(this, [this] {
        beginResetModel();
        endResetModel();
    });
}

void MarksTable::add(const Mark& mark) {
    beginInsertRows({}, rowCount(), rowCount());
    marks_.push_back(mark);
    endInsertRows();
}

int MarksTable::count(Outcome outcome) const {
    return static_cast<int>(
        std::ranges::count(marks_, outcome, [](const Mark& mark) { return mark.judgement.outcome; }));
}

QByteArray MarksTable::csv() const {
    CsvWriter table(CsvWriter::Target::Spreadsheet);
    writeMarksHeader(table);
    for (const Mark& mark : marks_)
        writeMark(table, mark, *task.lesson);
    return table.take();
}

int MarksTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(marks_.size());
}

int MarksTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MarksTable::data(const QModelIndex& index, int role) const {
    const auto& [file, judgement, answer, note] = marks_[index.row()];
    if (role == Qt::DisplayRole) {
        return index.column() == FileColumn ? file
               : index.column() == ResultColumn
                   ? outcomeWord(judgement.outcome)
                   : (reasonLine(judgement, *task.lesson) + ' ' + note).trimmed();
    }
    if (role == Qt::ForegroundRole && index.column() == ResultColumn)
        return judgement.outcome == Outcome::Pass      ? colours().good
               : judgement.outcome == Outcome::Untried ? colours().mutedText
                                                       : colours().bad;
    if (role == Qt::FontRole && index.column() == ResultColumn)
        return textFont(1, true);
    return {};
}

QVariant MarksTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == FileColumn ? tr("File") : section == ResultColumn ? tr("Result") : tr("Reason");
}

} // namespace motionlab
