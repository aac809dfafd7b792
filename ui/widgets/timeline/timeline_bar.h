#pragma once

#include "ui/session/player/playback.h"

#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace motionlab {

// Play, pause, rewind and speed.
class TimelineBar : public QWidget {
    Q_OBJECT
public:
    // `overlays` gets a button at the end.
    TimelineBar(Playback& player, QMenu* overlays, QWidget* parent = nullptr);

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

    Playback& player_;
    QAction* reset_ = nullptr;
    QAction* back_ = nullptr;
    QAction* play_ = nullptr;
    QAction* forward_ = nullptr;

    QToolButton* speed_ = nullptr;
    QLabel* frame_ = nullptr;
    QToolButton* overlays_;
    bool spellsFrame_ = true;
};

} // namespace motionlab
