#pragma once

#include "ui/session/player/player.h"

#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace motionlab {

class GraphView;

// The graph with its choices of what to plot, and the ways to take it elsewhere.
class GraphPanel : public QWidget {
    Q_OBJECT
public:
    explicit GraphPanel(Player& player, QWidget* parent = nullptr);

    void setEmphasis(double emphasis);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActions();
    void fillAcrossMenu(QMenu& menu);
    void fillOptionsMenu(QMenu& menu);
    void follow();
    void fitHeader();
    void copyData() const;
    void paintPicture(QPainter& painter) const;
    void askSaveData();
    void askSavePicture();

    Player& player_;
    GraphView* view_;
    QLabel* heading_;
    QMenu* across_;
    QMenu* variables_ = nullptr;
    QToolButton* acrossButton_ = nullptr;
    QAction* close_ = nullptr;
};

} // namespace motionlab
