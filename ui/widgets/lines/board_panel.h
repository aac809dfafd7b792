#pragma once

#include <QWidget>

class QLineEdit;
class QMenu;

namespace motionlab {

class LineTools;
class Player;

// A board's title, the field for equations, the ways to show it, and the way to the other boards.
class BoardPanel : public QWidget {
    Q_OBJECT

public:
    BoardPanel(Player& player, LineTools& tools, QWidget* parent = nullptr);

private:
    void refresh();
    void takeTitle();
    void listBoards(QMenu& menu);
    void listFigure(QMenu& menu);
    void setAxes(bool mathsAxes);

    Player& player_;
    LineTools& tools_;
    QLineEdit* title_;
    QLineEdit* equation_;
    QAction* algebra_;
    QAction* vectors_;
    QAction* answers_;
};

} // namespace motionlab
