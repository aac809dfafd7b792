#include "ui/session/player/clock.h"

namespace motionlab {

Clock::Clock() {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Clock::tick);
    elapsed_.start();
}

} // namespace motionlab
