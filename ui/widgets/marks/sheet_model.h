#pragma once

#include "ui/session/marking/class_marks.h"

#include <QAbstractTableModel>

namespace motionlab {

// Students by assignments, after a column for each one's total.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const ClassMarks& marks() const { return marks_; }
    void setMarks(ClassMarks marks);
    // Without them, there is one row for the whole class.
    void showStudents(bool shown);
    // -1 for the whole class's.
    [[nodiscard]] int studentIn(int row) const { return showsStudents_ ? row : -1; }
    [[nodiscard]] bool hasRoomForTitles() const { return marks_.assignments.size() <= 7; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QVariant classData(int column, int role) const;

    ClassMarks marks_;
    bool showsStudents_ = true;
};

} // namespace motionlab
