#pragma once

#include "ui/session/player/player.h"

#include <QWidget>

namespace motionlab {

// The lesson's steps as numbered dots, which show what is done and lead to any step.
class StepDots : public QWidget {
    Q_OBJECT
public:
    explicit StepDots(Player& player, QWidget* parent = nullptr);

signals:
    void stepChosen(int step);

private:
    void showSteps();

    Player& player_;
};

} // namespace motionlab
