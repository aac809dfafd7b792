#pragma once

#include "ui/session/player/player.h"

#include <QObject>

class QGridLayout;
class QLineEdit;
class QSlider;

namespace motionlab {

// A name, its slider and its value, which can also be typed, as one row of a grid.
class SliderRow : public QObject {
    Q_OBJECT
public:
    SliderRow(Player& player, const std::string& name, const Quantity& quantity, QGridLayout& grid, int row);

    void showValue();

private:
    void takeTyped();
    void set(double value);

    Player& player_;
    std::string name_;
    SliderRange range_;
    QSlider* slider_;
    QLineEdit* field_;
};

} // namespace motionlab
