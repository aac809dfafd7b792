#pragma once

#include "ui/session/player/player.h"

#include <QWidget>

class QLineEdit;
class QSlider;

namespace motionlab {

// A name, its slider and its value, which can also be typed.
class SliderRow : public QWidget {
    Q_OBJECT
public:
    SliderRow(Player& player, const std::string& name, const Quantity& quantity);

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
