#pragma once

#include "ui/session/player/player.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace motionlab {

// The row of finger-sized buttons along the foot of a presentation.
class TouchBar : public QWidget {
    Q_OBJECT
public:
    // It shows those of `actions` that it knows by name, and `more` under a button.
    TouchBar(Player& player, const QList<QAction*>& actions, QMenu* more, QWidget* parent);

    // Sizes the buttons for a screen, and returns the bar's height.
    int fitTo(QSize screen);

private:
    std::vector<QToolButton*> buttons_;
    QWidget* scrubber_;
    QMenu* more_;
};

} // namespace motionlab
