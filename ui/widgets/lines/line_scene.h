#pragma once

#include "ui/widgets/lines/line_painting.h"
#include "ui/widgets/lines/line_pointer.h"
#include "ui/widgets/scenes/scene.h"

class QPinchGesture;

namespace motionlab {

// The stage of the line editor, and of lessons whose walls the learner draws.
class LineScene : public Scene {
    Q_OBJECT
public:
    LineScene(Player& player, LineTools& tools, QWidget* parent = nullptr);

    [[nodiscard]] std::vector<StageObject> objects() const override;

protected:
    [[nodiscard]] Viewport viewportIn(const QRectF& target) const override;
    void paintUnder(Canvas& canvas) const override;
    void paintOver(Canvas& canvas) const override;

    bool pressStage(const QMouseEvent& event) override;
    void dragStage(const QMouseEvent& event) override;
    void releaseStage(const QMouseEvent& event) override;
    std::optional<Hover> hoverStage(std::optional<QPointF> position) override;
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    [[nodiscard]] int stopCount() const override;
    void stopFocused(int stop) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QColor colourOf(const Canvas& canvas, int line) const;
    void paintLineMarks(Canvas& canvas, int index) const;
    void paintHandles(Canvas& canvas, int index) const;
    void paintGesture(Canvas& canvas) const;

    [[nodiscard]] double exactGridStep() const;
    [[nodiscard]] PointerView pointerView() const;
    void pinch(const QPinchGesture& gesture);
    void zoomAt(QPointF position, double factor);
    void panBy(QPointF pixels);
    void cancelDrag();

    [[nodiscard]] bool tabVisitsEveryLine() const;
    void followCurrent();
    [[nodiscard]] bool claimsKey(const QKeyEvent& event) const;
    bool handleKey(const QKeyEvent& event);
    void nudge(Vec2 direction, const QKeyEvent& event);
    [[nodiscard]] bool onHandle() const;
    void changeKind();
    void stepThroughLines(int by);
    void keepCurrentInView();

    LineTools& tools_;
    mutable LinePainter painter_;
    std::optional<LineDrag> drag_;
    std::optional<LinePart> hovered_;
    EditGroup nudges_ = EditGroup::None;
    // The focus ring shows only while the keyboard is in use.
    bool byKeyboard_ = false;
};

} // namespace motionlab
