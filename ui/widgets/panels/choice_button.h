#pragma once

#include "ui/widgets/common/markdown.h"

#include <QAbstractButton>

namespace motionlab {

// One of a prediction's answers. Unlike Qt's buttons, its text wraps.
class ChoiceButton : public QAbstractButton {
public:
    // Answer is the right one when it was not chosen, which has no tick.
    enum class Mark { None, Right, Answer, Wrong };

    // `number` is the choice's own, and `place` where it is shown, from 0.
    ChoiceButton(int number, int place, std::string_view markdown, const Lesson& lesson, double size);

    void setMark(Mark mark);
    // Of a class's hands, from 0 to 1.
    void setShare(double share);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int place_;
    double size_;
    Mark mark_ = Mark::None;
    double share_ = 0;
};

} // namespace motionlab
