#pragma once

#include <QWidget>

#include <array>

class QAbstractItemModel;
class QComboBox;
class QLabel;
class QLineEdit;

namespace motionlab {

class LineTools;

// Chooses one line of the pair, and takes its kind, name and exact coordinates as typed.
class LineForm : public QWidget {
    Q_OBJECT
public:
    // `place` is 0 or 1. `names` has a row for each line.
    LineForm(LineTools& tools, int place, QAbstractItemModel& names, QWidget* parent = nullptr);

    void refresh();
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

private:
    [[nodiscard]] int index() const;
    void retranslate();
    void choose(int line);
    void takeCoordinate(std::size_t which);
    void takeName();
    void takeKind(int kind);

    LineTools& tools_;
    int place_;
    QComboBox* chooser_;
    QComboBox* kind_;
    QLineEdit* name_;
    QLabel* start_;
    QLabel* end_;
    // x1, y1, x2, y2
    std::array<QLineEdit*, 4> coordinates_{};
};

} // namespace motionlab
