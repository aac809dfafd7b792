#pragma once

#include "ui/widgets/lines/line_tools.h"

#include <QPushButton>

namespace motionlab {

// A button in a board's corner that ties the current point to what it has been put on, or unties it.
class TieOffer : public QPushButton {
public:
    TieOffer(LineTools& tools, QWidget* stage);

    // A point that has just been joined is offered the way back.
    void refresh(bool isJustJoined = false);

private:
    LineTools& tools_;
    std::function<void(Lines&)> apply_;
};

} // namespace motionlab
