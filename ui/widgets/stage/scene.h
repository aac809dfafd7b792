#pragma once

#include "ui/paint/stage/stage.h"
#include "ui/widgets/stage/scene_keys.h"

#include <QWidget>

class QPushButton;

namespace motionlab {

// Something on the stage, as a screen reader tells of it.
struct StageObject {
    QString name;
    QString value;
    Vec2 at;
    bool focused = false;
};

// Shows the player's stage, and turns the mouse's gestures into calls on the player.
class Scene : public QWidget {
    Q_OBJECT
public:
    explicit Scene(Player& player, QWidget* parent = nullptr);

    void setEmphasis(double emphasis);

    // On any device, whether or not the widget is shown.
    void paintStage(QPainter& painter, const QRectF& target, const Look& look) const;

    [[nodiscard]] Viewport viewport() const;
    [[nodiscard]] QPointF toWidget(Vec2 point) const { return viewport().toScreen(point); }
    [[nodiscard]] Vec2 toStage(QPointF point) const { return viewport().toStage(point); }
    // The canvas's unit() in this widget, and how near a press must be to take hold of something.
    [[nodiscard]] double unit() const;
    [[nodiscard]] double reach() const;

    // What the mouse and the keys have in common.
    [[nodiscard]] bool awaitsGuess() const;
    [[nodiscard]] bool awaitsMarker() const;
    [[nodiscard]] bool startsOnClick() const;
    [[nodiscard]] bool showsPad() const;
    [[nodiscard]] Vec2 keptInView(Vec2 point) const;
    void placeMarker(Vec2 at);
    // While hands are being counted, the marker becomes one of them.
    void countHand();
    void moveHandle(int index, Vec2 to);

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
    [[nodiscard]] SceneKeys& keys() { return keys_; }

    [[nodiscard]] virtual Viewport viewportIn(const QRectF& target) const;
    [[nodiscard]] virtual std::optional<LineEditing> lineEditing(const Look& /*look*/) const { return {}; }
    // The handles and the arrow pad.
    virtual void paintControls(Canvas& canvas) const;
    // A press of any button that no handle or marker wants. Return true to take it, and the drag and
    // release follow. Otherwise it goes to the rule, or starts the run.
    virtual bool pressStage(const QMouseEvent& /*event*/) { return false; }
    virtual void dragStage(const QMouseEvent& /*event*/) {}
    virtual void releaseStage(const QMouseEvent& /*event*/) {}
    // The pointer moved with no button down and is over no handle, or (with no position) it is gone.
    virtual std::optional<Hover> hoverStage(std::optional<QPointF> /*position*/) { return std::nullopt; }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    using Stop = SceneKeys::Stop;

    // What has the press that is going on.
    enum class Drag : std::uint8_t { None, Handle, Marker, Pad, Rule, Own };

    void startAfresh();
    void offerWayBack();
    void paintHints(Canvas& canvas) const;
    [[nodiscard]] bool isOnPad(QPointF position) const;
    void pressPad(QPointF position);
    void hoverAt(std::optional<QPointF> position);
    [[nodiscard]] std::optional<Hover> hoverOfRule(Vec2 point) const;

    Player& player_;
    double emphasis_ = 1;
    Drag drag_ = Drag::None;
    Qt::MouseButton dragButton_ = Qt::NoButton;
    // From the pointer to the handle that it holds, so that the handle does not jump.
    Vec2 dragOffset_;
    std::optional<int> activeHandle_;
    std::optional<QPointF> hoverPosition_;
    QString hoverHint_;
    QPushButton* bringBack_;
    SceneKeys keys_;
};

} // namespace motionlab
