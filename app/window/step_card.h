#pragma once

#include <QFrame>

class QPushButton;

namespace motionlab {

class Player;
class StepPanel;

// The step panel's place in the window, with Back and Next. It is as tall as its text needs, up to a share of
// its parent, and scrolls beyond that.
class StepCard : public QFrame {
    Q_OBJECT
public:
    explicit StepCard(Player& player);

    [[nodiscard]] StepPanel& panel() const { return *panel_; }
    void setNavigation(bool canGoBack, bool canGoOn, const QString& nextText);

signals:
    // 1 or -1.
    void moveRequested(int direction);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void fitSoon(int milliseconds = 0);
    void fit();

    QPushButton* back_;
    QPushButton* next_;
    StepPanel* panel_;
    int fittedWidth_ = 0;
    bool fitIsDue_ = false;
};

} // namespace motionlab
