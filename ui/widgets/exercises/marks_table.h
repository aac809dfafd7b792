#pragma once

#include "core/sim/exercise/judge.h"

#include <QAbstractTableModel>

namespace motionlab {

// File, result and reason for each answer, in the user's language.
class MarksTable : public QAbstractTableModel {
    Q_OBJECT
public:
    explicit MarksTable(QObject* parent);

    void restart(SharedLesson lesson);
    void add(const QString& file, const Judgement& judgement);

    [[nodiscard]] const QString& file(int row) const { return marks_[row].file; }
    [[nodiscard]] int count(Outcome outcome) const;
    // The table of `motionlab check`, as a spreadsheet reads it.
    [[nodiscard]] QByteArray csv() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum Column { FileColumn, ResultColumn, ReasonColumn, ColumnCount };

    struct Mark {
        QString file;
        Judgement judgement;
    };

    SharedLesson lesson_;
    std::vector<Mark> marks_;
};

} // namespace motionlab
