#include "ui/widgets/exercises/marks_table.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/marking/judgement_text.h"
#include "ui/session/tables/csv_writer.h"
#include "ui/session/text/language.h"

#include <algorithm>

namespace motionlab {

MarksTable::MarksTable(QObject* parent) : QAbstractTableModel(parent) {
    onLanguageChange(this, [this] {
        beginResetModel();
        endResetModel();
    });
}

void MarksTable::restart(SharedLesson lesson) {
    beginResetModel();
    lesson_ = std::move(lesson);
    marks_.clear();
    endResetModel();
}

void MarksTable::add(const QString& file, const Judgement& judgement) {
    beginInsertRows({}, rowCount(), rowCount());
    marks_.push_back({file, judgement});
    endInsertRows();
}

int MarksTable::count(Outcome outcome) const {
    return static_cast<int>(
        std::ranges::count(marks_, outcome, [](const Mark& mark) { return mark.judgement.outcome; }));
}

QByteArray MarksTable::csv() const {
    CsvWriter table(CsvWriter::Target::Spreadsheet);
    table.row({"file", "result", "detail"});
    for (const Mark& mark : marks_)
        table.row({mark.file, outcomeCode(mark.judgement.outcome), reasonLine(mark.judgement, *lesson_)});
    return table.take();
}

int MarksTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(marks_.size());
}

int MarksTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MarksTable::data(const QModelIndex& index, int role) const {
    const auto& [file, judgement] = marks_[index.row()];
    if (role == Qt::DisplayRole) {
        return index.column() == FileColumn     ? file
               : index.column() == ResultColumn ? outcomeWord(judgement.outcome)
                                                : reasonLine(judgement, *lesson_);
    }
    if (role == Qt::ForegroundRole && index.column() == ResultColumn)
        return judgement.outcome == Outcome::Pass ? colours().good : colours().bad;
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
