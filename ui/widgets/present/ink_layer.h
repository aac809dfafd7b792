#pragma once

#include "core/sim/workspace.h"

#include <QWidget>

class QMenu;

namespace motionlab {

class RuleEditor;
class SceneStack;

// Lies over all that the class sees, and takes its pointer while the pen or the spot is in use. A stroke
// belongs to the part, or the line of code, that it is begun on, and moves with it. The scene paints those on
// the stage, and this the others.
class InkLayer : public QWidget {
    Q_OBJECT
public:
    using Strokes = std::vector<Stroke>;

    struct Slate {
        std::function<const Strokes&()> strokes;
        std::function<void(const std::function<void(Strokes&)>&)> change;
        std::function<const RuleEditor&()> code;
        // Only `panels` must be there. They have the same parent as the layer.
        const QWidget* panels = nullptr;
        const QWidget* text = nullptr;
        const SceneStack* stage = nullptr;
    };

    // Its actions go on `parent`, because their keys must work while the layer is hidden.
    InkLayer(Slate slate, QWidget* parent);

    // Pen, Spot and Clear.
    [[nodiscard]] const QList<QAction*>& tools() const { return tools_; }
    [[nodiscard]] bool isInUse() const { return tool_ != Tool::None; }
    // Undo, and the pen's colours.
    void addChoicesTo(QMenu& menu);
    // After a change of the strokes.
    void refresh();
    void liftPen() { drawing_ = false; }
    void putToolAway();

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

    // What a stroke's points are measured from, and in.
    struct Frame {
        QPointF corner;
        double unit = 1;
    };

    void makeActions();
    void setTool(Tool tool);
    [[nodiscard]] const QWidget* partOf(Stroke::Surface surface) const;
    [[nodiscard]] QRectF areaOf(Stroke::Surface surface) const;
    [[nodiscard]] std::optional<Stroke> strokeAt(QPointF position) const;
    [[nodiscard]] std::optional<Frame> frameOf(const Stroke& stroke) const;
    [[nodiscard]] QPointF tip() const;
    [[nodiscard]] Vec2 placeOn(const Stroke& stroke, QPointF position) const;
    void moveTip(QPointF position);
    void beginStroke();
    void paintStrokes(QPainter& painter, double size) const;

    Slate slate_;
    QList<QAction*> tools_;
    Tool tool_ = Tool::None;
    Tint tint_ = Tint::Warning;
    // As shares of the layer's width and height. Until it is moved, it is in the middle of the stage.
    std::optional<QPointF> tip_;
    QPointF leftStageAt_;
    bool drawing_ = false;
    bool usesKeyboard_ = false;
};

} // namespace motionlab
