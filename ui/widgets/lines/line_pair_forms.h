#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace motionlab {

class LineTools;

// A form for each line of the chosen pair.
class LinePairForms : public QWidget {
public:
    LinePairForms(LineTools& tools, QBoxLayout::Direction direction);
};

} // namespace motionlab
