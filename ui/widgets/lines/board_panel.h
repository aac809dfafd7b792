#pragma once

#include <QWidget>

class QMenu;

namespace motionlab {

class LineField;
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
    LineField* title_;
    LineField* equation_;
    QAction* algebra_;
    QAction* vectors_;
    QAction* answers_;
};

} // namespace motionlab
