#pragma once

#include <QGesture>
#include <QLineF>

namespace motionlab {

// Two fingers. Qt's own gesture counts the last move of one finger again at each move of the other.
class Pinch : public QGesture {
public:
    static Qt::GestureType type();

    // From one finger to the other, on the screen.
    QLineF before;
    QLineF now;
};

} // namespace motionlab
