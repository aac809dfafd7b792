#pragma once

#include "ui/paint/canvas/canvas.h"
#include "ui/session/player/player.h"
#include "ui/widgets/scenes/keyboard_pointer.h"

#include <QWidget>

namespace motionlab {

// Something on the stage, as a screen reader tells of it.
struct StageObject {
    QString name;
    QString value;
    Vec2 at;
    bool focused = false;
};

// Paints the player's machine with the lesson's shapes, and turns gestures into calls on the player.
// It repaints itself whenever the player signals.
class Scene : public QWidget {
    Q_OBJECT
public:
    explicit Scene(Player& player, QWidget* parent = nullptr);

    void setEmphasis(double emphasis);
    [[nodiscard]] double emphasis() const { return emphasis_; }

    // On any device, with real shapes and text, whether or not the widget is shown. `target` is in
    // units of about a screen pixel: scale the painter for a printer's finer ones.
    void paintStage(QPainter& painter, const QRectF& target, const Look& look) const;

    [[nodiscard]] Viewport viewport() const;
    [[nodiscard]] QPointF toWidget(Vec2 point) const { return viewport().toScreen(point); }
    [[nodiscard]] Vec2 toStage(QPointF point) const { return viewport().toStage(point); }

    // The body, the handles and the marker.
    [[nodiscard]] virtual std::vector<StageObject> objects() const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    // What the pointer would do where it is.
    struct Hover {
        Qt::CursorShape cursor = Qt::ArrowCursor;
        QString hint;
    };

    [[nodiscard]] Player& player() const { return player_; }
    // The canvas's unit() in this widget, and how near a press must be to take hold of something.
    [[nodiscard]] double unit() const;
    [[nodiscard]] double reach() const;

    // Unless overridden, the step's view or else the whole stage, fitted into `target`.
    [[nodiscard]] virtual Viewport viewportIn(const QRectF& target) const;
    // Before the lesson's shapes; and after them, but before handles and labels.
    virtual void paintUnder(Canvas& /*canvas*/) const {}
    virtual void paintOver(Canvas& /*canvas*/) const {}
    // A press of any button that no handle or marker wants. Return true to take it, and the drag and
    // release follow. Otherwise it goes to the rule, or starts the run.
    virtual bool pressStage(const QMouseEvent& /*event*/) { return false; }
    virtual void dragStage(const QMouseEvent& /*event*/) {}
    virtual void releaseStage(const QMouseEvent& /*event*/) {}
    // The pointer moved with no button down and is over no handle, or (with no position) it is gone.
    virtual std::optional<Hover> hoverStage(std::optional<QPointF> /*position*/) { return std::nullopt; }
    // Tab stops of a subclass's own, which follow the handles. While focusedStop() is one of them, the
    // scene leaves the keys to keyPressEvent()'s override.
    [[nodiscard]] virtual int stopCount() const { return 0; }
    [[nodiscard]] std::optional<int> focusedStop() const;
    void focusStop(int stop);
    virtual void stopFocused(int /*stop*/) {}

    // Tells a screen reader that the focus has moved among objects(), or that its value has changed.
    void announceFocus();

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    // Where Tab can stop: the stage as a whole, the keyboard's pointer, a handle, or a subclass's own.
    struct Stop {
        enum Kind : std::uint8_t { Stage, Pointer, Handle, Own };
        Kind kind = Stage;
        int index = 0;

        bool operator==(const Stop&) const = default;
    };

    // What has the press that is going on.
    enum class Drag : std::uint8_t { None, Handle, Marker, Pad, Rule, Own };

    void startAfresh();
    [[nodiscard]] bool awaitsGuess() const;
    [[nodiscard]] bool awaitsMarker() const;
    [[nodiscard]] bool startsOnClick() const;
    [[nodiscard]] Vec2 keptInView(Vec2 point) const;
    void placeMarker(Vec2 at);
    void moveHandle(int index, Vec2 to);

    void paintHandles(Canvas& canvas) const;
    void paintAids(Canvas& canvas) const;

    // These are in scene_pointer.cpp.
    [[nodiscard]] bool showsPad() const;
    void pressPad(QPointF position);
    void hoverAt(std::optional<QPointF> position);
    [[nodiscard]] std::optional<Hover> hoverOfRule(Vec2 point) const;

    // These are in scene_keys.cpp.
    [[nodiscard]] std::vector<Stop> stops() const;
    [[nodiscard]] Stop currentStop() const;
    void goToStop(Stop stop);
    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const;
    [[nodiscard]] double keyStep(bool fine) const;
    void nudgeHandle(int index, Vec2 direction, bool fine);
    void nudgePointer(Vec2 direction, bool shifted);
    void pressEnter();
    void releaseKeys();
    [[nodiscard]] QString keyHint() const;

    Player& player_;
    double emphasis_ = 1;
    Drag drag_ = Drag::None;
    Qt::MouseButton dragButton_ = Qt::NoButton;
    // From the pointer to the handle that it holds, so that the handle does not jump.
    Vec2 dragOffset_;
    std::optional<int> activeHandle_;
    std::optional<QPointF> hoverPosition_;
    QString hoverHint_;
    Stop stop_;
    // Focus shows only once the keyboard has been used, not after every click.
    bool usesKeyboard_ = false;
    KeyboardPointer pointer_;
};

} // namespace motionlab
