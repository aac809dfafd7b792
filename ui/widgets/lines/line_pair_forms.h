#pragma once

#include <QWidget>

namespace motionlab {

class LineTools;

// A form for each line of the chosen pair, side by side if there is room.
class LinePairForms : public QWidget {
public:
    explicit LinePairForms(LineTools& tools);
};

} // namespace motionlab
