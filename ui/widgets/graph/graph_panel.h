#pragma once

#include "ui/session/player/playback.h"

#include <QWidget>

class QMenu;

namespace motionlab {

class GraphView;

// The graph with its choices of what to plot, and the ways to take it elsewhere.
class GraphPanel : public QWidget {
    Q_OBJECT
public:
    explicit GraphPanel(Playback& player, QWidget* parent = nullptr);

    void setEmphasis(double emphasis);

private:
    void makeActions();
    void fillAcrossMenu(QMenu& menu);
    void fillOptionsMenu(QMenu& menu);
    void follow();

    void copyData() const;
    void paintPicture(QPainter& painter) const;
    void askSaveData();
    void askSavePicture();

    Playback& player_;
    GraphView* view_;

    QMenu* across_;
    QMenu* variables_ = nullptr;

    QAction* close_ = nullptr;
};

} // namespace motionlab
