#pragma once

#include "ui/widgets/common/markdown.h"

#include <QAbstractButton>

namespace motionlab {

// One of a prediction's answers. Unlike Qt's buttons, its text wraps.
class ChoiceButton : public QAbstractButton {
public:
    enum class Mark { None, Right, Wrong };

    ChoiceButton(int number, std::string_view markdown, const Lesson& lesson, double size);

    void setMark(Mark mark);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int number_;
    double size_;
    Mark mark_ = Mark::None;
};

} // namespace motionlab
