#pragma once

#include "core/lesson/lesson.h"

#include <QWidget>

class QLineEdit;
class QSlider;

namespace motionlab {

// A press anywhere on the groove takes the handle there, which is what a finger expects.
QSlider* makeJumpSlider();

// A name, its slider and its value, which can also be typed.
class SliderRow : public QWidget {
    Q_OBJECT
public:
    struct Subject {
        QString code;
        QString words;
        QString unit;
        Tint tint = Tint::Position;
        SliderRange range;
        // Nothing while there is no such number.
        std::function<std::optional<double>()> value;
        std::function<void(double)> set;
    };

    explicit SliderRow(Subject subject);

    void showValue();

private:
    void takeTyped();

    Subject subject_;
    QSlider* slider_;
    QLineEdit* field_;
};

} // namespace motionlab
