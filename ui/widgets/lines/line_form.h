#pragma once

#include <QWidget>

#include <array>

class QAbstractItemModel;
class QComboBox;
class QLabel;

namespace motionlab {

class LineField;
class LineTools;

// Chooses a line, and takes its kind, name and exact coordinates as typed.
class LineForm : public QWidget {
    Q_OBJECT
public:
    static constexpr int ofBoard = 2;

    // `place` is 0 or 1 for that line of the pair. A board's one form is for the line in hand, and names its
    // ends too. `names` has a row for each line.
    LineForm(LineTools& tools, int place, QAbstractItemModel& names, QWidget* parent = nullptr);

    void refresh();
    void setInOneRow(bool inOneRow);
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

private:
    [[nodiscard]] int index() const;
    void retranslate();
    void choose(int line);
    void takeCoordinate(std::size_t which);
    void takeName();
    void takePointName(int end);
    void takeKind(int kind);

    LineTools& tools_;
    int place_;
    QComboBox* chooser_;
    QComboBox* kind_;
    LineField* name_;
    // For the start and the end.
    std::array<QLabel*, 2> captions_{};
    std::array<LineField*, 2> pointNames_{};
    // x1, y1, x2, y2
    std::array<LineField*, 4> coordinates_{};
};

} // namespace motionlab
