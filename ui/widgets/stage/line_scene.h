#pragma once

#include "ui/widgets/stage/line_drag.h"
#include "ui/widgets/stage/line_keys.h"

namespace motionlab {

class Pinch;
class TieOffer;

// The stage of the line editor, and of lessons whose walls the learner draws.
class LineScene : public Scene {
    Q_OBJECT
public:
    LineScene(Player& player, LineTools& tools, QWidget* parent = nullptr);

    [[nodiscard]] std::vector<StageObject> objects() const override;

protected:
    [[nodiscard]] Viewport viewportIn(const QRectF& target) const override;
    [[nodiscard]] std::optional<LineEditing> lineEditing(const Look& look) const override;
    void paintControls(Canvas& canvas) const override;

    bool pressStage(const QMouseEvent& event) override;
    void dragStage(const QMouseEvent& event) override;
    void releaseStage(const QMouseEvent& event) override;
    std::optional<Hover> hoverStage(std::optional<QPointF> position) override;
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void paintGesture(Canvas& canvas) const;
    [[nodiscard]] QString penHint() const;
    [[nodiscard]] Hover hoverOver(LinePart part) const;
    [[nodiscard]] PointerView pointerView() const;
    [[nodiscard]] Snap snapNear(QPointF position) const;
    void pinch(const Pinch& fingers);
    void zoomAt(QPointF position, double factor);
    void cancelDrag();
    void announceVerdict();
    bool takeKey(const QKeyEvent& event);

    LineTools& tools_;
    LineKeys lineKeys_;
    TieOffer* offer_;
    mutable StillLines still_;
    std::optional<LineDrag> drag_;
    std::optional<LinePart> hovered_;
    // What a board's pen would start from.
    std::optional<Snap> aim_;
    // Where a click has begun a line, which the next click ends.
    std::optional<Vec2> begun_;
};

} // namespace motionlab
