#pragma once

#include <QWidget>

namespace motionlab {

class LineForm;
class LineTools;

// A form for each line of the chosen pair, side by side if there is room. A board has just one.
class LinePairForms : public QWidget {
public:
    explicit LinePairForms(LineTools& tools);

    // To be called before it is asked for its height.
    void prepareFor(int width);

private:
    LineForm* boardForm_;
};

} // namespace motionlab
