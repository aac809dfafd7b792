#pragma once

#include <QFrame>

class QLabel;

namespace motionlab {

class Player;
class StepPanel;

// The step's words, under the lesson's title. They scroll only if the card is lower than they need.
class StepCard : public QFrame {
    Q_OBJECT

public:
    StepCard(Player& player, QWidget* parent);

    [[nodiscard]] StepPanel& panel() const { return *panel_; }
    void setEmphasis(double emphasis);
    [[nodiscard]] int heightNeeded(int width) const;

private:
    void showTitle();

    const Player& player_;
    QLabel* title_;
    QLabel* count_;
    StepPanel* panel_;
    double emphasis_ = 1;
};

} // namespace motionlab
