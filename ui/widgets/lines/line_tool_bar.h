#pragma once

#include <QWidget>

class QToolButton;

namespace motionlab {

class LineTools;
class Player;

// The buttons of the line editor. A lesson gets only those that its step can use.
class LineToolBar : public QWidget {
    Q_OBJECT
public:
    LineToolBar(Player& player, LineTools& tools, QWidget* parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    LineTools& tools_;
    QList<QToolButton*> editorOnly_;
    QList<QToolButton*> boardOnly_;
    QList<QToolButton*> pens_;
    QList<QToolButton*> zooms_;
    QToolButton* add_ = nullptr;
    // These show their words when there is room.
    QList<QToolButton*> worded_;
    int narrowest_ = 0;
};

} // namespace motionlab
