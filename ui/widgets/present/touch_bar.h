#pragma once

#include "ui/session/player/player.h"

#include <QWidget>

class QMenu;

namespace motionlab {

// The row of finger-sized buttons along the foot of a presentation.
class TouchBar : public QWidget {
    Q_OBJECT
public:
    // It picks its own from `actions` by name. The lesser ones, and the overlays, go at the end of `more`.
    TouchBar(Player& player, const QList<QAction*>& actions, const QList<QAction*>& overlays, QMenu* more,
             QWidget* parent);

    // Sizes the buttons for a screen, and returns the bar's height.
    int fitTo(QSize screen);

private:
    int buttonCount_ = 0;
    QWidget* scrubber_;
    QMenu* more_;
};

} // namespace motionlab
