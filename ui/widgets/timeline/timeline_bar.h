#pragma once

#include "ui/session/player/player.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace motionlab {

// Play, pause, rewind and speed.
class TimelineBar : public QWidget {
    Q_OBJECT
public:
    explicit TimelineBar(Player& player, QWidget* parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActions();
    QToolButton* makeSpeedButton();
    void goToMark(int direction);
    void showPlayback();
    void showFrame();
    void fitWidth();
    [[nodiscard]] int widthOfEssentials() const;

    Player& player_;
    QAction* reset_ = nullptr;
    QAction* back_ = nullptr;
    QAction* play_ = nullptr;
    QAction* forward_ = nullptr;
    QAction* previousMark_ = nullptr;
    QAction* nextMark_ = nullptr;
    QToolButton* speed_ = nullptr;
    QLabel* frame_ = nullptr;
    // Shown only where there is room; their actions stay in the menu and on their keys.
    std::vector<QToolButton*> markButtons_;
    bool spellsFrame_ = true;
};

} // namespace motionlab
