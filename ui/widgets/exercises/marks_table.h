#pragma once

#include "ui/session/marking/marking.h"

#include <QAbstractTableModel>

namespace motionlab {

// The marks of one folder for one task: file, result and reason, in the user's language.
class MarksTable : public QAbstractTableModel {
    Q_OBJECT

public:
    MarksTable(Task task, QString folder, QObject* parent);

    void add(const Mark& mark);

    [[nodiscard]] const Mark& mark(int row) const { return marks_[row]; }
    [[nodiscard]] int count(Outcome outcome) const;
    // The table of `motionlab check`, as a spreadsheet reads it.
    [[nodiscard]] QByteArray csv() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    const Task task;
    const QString folder;
    // How many answers the folder has, which is more than the rows until all are marked.
    int fileCount = 0;

private:
    enum Column { FileColumn, ResultColumn, ReasonColumn, ColumnCount };

    std::vector<Mark> marks_;
};

} // namespace motionlab
