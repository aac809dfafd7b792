#include "ui/widgets/marks/sheet_model.h"

#include "ui/paint/print/marks_pages.h"
#include "ui/paint/theme/theme.h"

namespace motionlab {

void SheetModel::setMarks(ClassMarks marks) {
    beginResetModel();
    marks_ = std::move(marks);
    endResetModel();
}

void SheetModel::showStudents(bool shown) {
    beginResetModel();
    showsStudents_ = shown;
    endResetModel();
}

int SheetModel::rowCount(const QModelIndex& parent) const {
    const auto count = static_cast<int>(marks_.students.size());
    return parent.isValid() ? 0 : showsStudents_ ? count : std::min(count, 1);
}

int SheetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(marks_.assignments.size()) + 1;
}

QVariant SheetModel::classData(int column, int role) const {
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (column == 0 || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    const Assignment& task = marks_.assignments[column - 1];
    return role == Qt::DisplayRole ? resultSign(Outcome::Pass, task) + ' ' +
                                         QString::number(marks_.count(column - 1, Outcome::Pass))
                                   : task.title() + ": " + marks_.tally(column - 1);
}

QVariant SheetModel::data(const QModelIndex& index, int role) const {
    if (!showsStudents_)
        return classData(index.column(), role);
    const StudentMarks& student = marks_.students[index.row()];
    const bool isText = role == Qt::DisplayRole || role == Qt::AccessibleTextRole;
    if (student.cells.empty())
        return isText && index.column() == 0 ? student.unreadable
               : role == Qt::ForegroundRole  ? colours().bad
                                             : QVariant();
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (index.column() == 0)
        return isText ? marks_.passCount(student) : QVariant();
    const int task = index.column() - 1;
    const Cell& cell = student.cells[task];
    const QColor colour = cell.outcome == Outcome::Pass      ? colours().good
                          : cell.outcome == Outcome::Untried ? colours().mutedText
                                                             : colours().bad;
    switch (role) {
    case Qt::DisplayRole:
        return resultSign(cell.outcome, marks_.assignments[task]) + (cell.effort.sawAnswer ? "*" : "");
    case Qt::AccessibleTextRole:
        return student.name + ", " + marks_.assignments[task].title() + ": " + marks_.resultWord(cell, task);
    case Qt::FontRole: return textFont(1.1, true);
    case Qt::ForegroundRole: return colour;
    case Qt::BackgroundRole: return cell.outcome == Outcome::Untried ? QVariant() : withAlpha(colour, 0.12);
    default: return {};
    }
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::FontRole && orientation == Qt::Horizontal)
        return textFont(0.8);
    if (role != Qt::DisplayRole || section >= (orientation == Qt::Vertical ? rowCount() : columnCount()))
        return {};
    if (orientation == Qt::Vertical && !showsStudents_)
        return tr("Class of %1").arg(marks_.readCount());
    if (orientation == Qt::Vertical) {
        const StudentMarks& student = marks_.students[section];
        const QString name =
            QFontMetrics(textFont()).elidedText(student.name, Qt::ElideRight, 11 * textFont().pixelSize());
        return student.files > 1 ? tr("%1 (later of %2)").arg(name, QString::number(student.files)) : name;
    }
    if (section == 0)
        return showsStudents_ ? tr("Score") + "\n/ " + QString::number(marks_.markedCount())
                              : tr("All tasks");
    const Assignment& task = marks_.assignments[section - 1];
    return hasRoomForTitles()
               ? QString("%1. %2\n%3").arg(QString::number(section), task.kindWord(), task.shortTitle())
               : QString::number(section) + '\n' + task.kindWord();
}

} // namespace motionlab
