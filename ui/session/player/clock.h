#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>

namespace motionlab {

class Pacer;

// The program's one frame timer. Tests put a fake in its place.
class Clock : public QObject {
    Q_OBJECT
public:
    Clock();

    virtual void start(std::chrono::milliseconds interval) { timer_.start(interval); }
    virtual void stop() { timer_.stop(); }
    [[nodiscard]] virtual bool isRunning() const { return timer_.isActive(); }
    [[nodiscard]] virtual std::chrono::nanoseconds now() const {
        return std::chrono::nanoseconds(elapsed_.nsecsElapsed());
    }

    // The lessons and the sketches take turns with it.
    const Pacer* holder = nullptr;

signals:
    void tick();

private:
    QTimer timer_;
    QElapsedTimer elapsed_;
};

} // namespace motionlab
