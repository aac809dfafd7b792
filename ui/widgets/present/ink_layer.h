#pragma once

#include "ui/session/player/player.h"

#include <QWidget>

class QMenu;

namespace motionlab {

class SceneStack;

// Lies over the stage, and takes its pointer while the pen or the spot is in use. The pen's strokes go
// into the step's view, which the scene paints.
class InkLayer : public QWidget {
    Q_OBJECT
public:
    // Its actions go on `parent`, because their keys must work while the layer is hidden.
    InkLayer(Player& player, const SceneStack& stage, QWidget* parent);

    // Undo, and the pen's colours.
    void addChoicesTo(QMenu& menu);

signals:
    void putAway();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Tool : std::uint8_t { None, Pen, Spot };

    void makeActions();
    void setTool(Tool tool);
    void clear();
    void undoStroke();
    [[nodiscard]] QRectF stageRect() const;
    [[nodiscard]] QPointF tip() const;
    [[nodiscard]] Vec2 tipOnStage() const;
    void moveTip(QPointF position);
    void beginStroke();

    Player& player_;
    const SceneStack& stage_;
    Tool tool_ = Tool::None;
    Tint tint_ = Tint::Warning;
    // As shares of the stage's width and height, so that it keeps its place when the stage is resized.
    QPointF tip_{0.5, 0.5};
    bool drawing_ = false;
    bool usesKeyboard_ = false;
};

} // namespace motionlab
