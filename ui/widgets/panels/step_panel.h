#pragma once

#include "ui/session/player/player.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace motionlab {

class PassageLabel;

// The step's title, text and task, with Back and Next. It is as tall as its text needs, up to a share
// of its parent, and scrolls beyond that.
class StepPanel : public QFrame {
    Q_OBJECT
public:
    explicit StepPanel(Player& player, QWidget* parent = nullptr);

    void setNavigation(bool canGoBack, bool canGoOn, const QString& nextText);
    // Under the text. The widget shows and hides itself.
    void addBelow(QWidget* widget);

signals:
    void backRequested();
    void nextRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void showStep();
    void fitHeight();
    [[nodiscard]] double textSize() const;

    Player& player_;
    QLabel* title_;
    QPushButton* back_;
    QPushButton* next_;
    QScrollArea* scroller_;
    QBoxLayout* textAndTasks_;
    QBoxLayout* tasks_;
    QBoxLayout* below_;
    PassageLabel* text_;
    double shownSize_ = 0;
    int fittedWidth_ = 0;
    QTimer refit_;
};

} // namespace motionlab
