#pragma once

#include <QWidget>

class QPushButton;

namespace motionlab {

class Player;

// Back, the lesson's steps, and Next, which stands out once the step is done.
class StepBar : public QWidget {
    Q_OBJECT

public:
    StepBar(Player& player, QWidget* parent);

    void setNavigation(bool canGoBack, bool canGoOn, const QString& nextText);

signals:
    // 1 or -1.
    void moveRequested(int direction);
    void stepChosen(int step);

private:
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace motionlab
