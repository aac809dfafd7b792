#pragma once

#include <QObject>

namespace motionlab {

// Text fields claim their own keys ahead of a window's shortcuts. This does the same for the focused
// button, list or slider, which would otherwise lose Space, Home and End to the timeline.
class KeyGuard : public QObject {
public:
    explicit KeyGuard(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace motionlab
