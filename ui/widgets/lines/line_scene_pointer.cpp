#include "ui/paint/canvas/grid.h"
#include "ui/widgets/lines/line_actions.h"
#include "ui/widgets/lines/line_scene.h"

#include <QGesture>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>

namespace motionlab {

// The painted grid's step, as the double that is nearest to its decimal.
double LineScene::exactGridStep() const {
    return roundStep(0.99 * gridStep(viewport(), unit()));
}

PointerView LineScene::pointerView() const {
    const Viewport view = viewport();
    const bool hasGrid = tools_.isEditor() || player().view().overlays.contains(Overlay::Grid);
    return {view, unit(), reach(), hasGrid ? exactGridStep() : 0};
}

bool LineScene::pressStage(const QMouseEvent& event) {
    if (!viewport().screen.adjusted(-reach(), -reach(), reach(), reach()).contains(event.position()))
        return false;
    byKeyboard_ = false;
    drag_.emplace(tools_, pointerView(), event);
    update();
    return true;
}

void LineScene::dragStage(const QMouseEvent& event) {
    if (!drag_)
        return;
    drag_->move(pointerView(), event);
    if (drag_->hasMoved()) {
        hovered_.reset();
        setCursor(drag_->kind() == LineDrag::Kind::Box ? Qt::CrossCursor : Qt::ClosedHandCursor);
    }
    update();
}

void LineScene::releaseStage(const QMouseEvent& event) {
    if (!drag_)
        return;
    drag_->release(pointerView());
    const bool clicked = !drag_->hasMoved();
    const LineDrag::Kind kind = drag_->kind();
    drag_.reset();
    update();
    if (clicked && event.button() == Qt::RightButton) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        tools_.actions().fill(*menu);
        menu->popup(event.globalPosition().toPoint());
    } else if (clicked && kind == LineDrag::Kind::Draw && player().moves() &&
               (!player().step().prediction || player().view().guess.revealed)) {
        player().play();
    }
}

void LineScene::cancelDrag() {
    if (drag_)
        drag_->cancel();
    drag_.reset();
    update();
}

std::optional<Scene::Hover> LineScene::hoverStage(std::optional<QPointF> position) {
    const std::optional<LinePart> part = position ? partAt(tools_, pointerView(), *position) : std::nullopt;
    if (std::exchange(hovered_, part) != part)
        update();
    if (part) {
        return part->which == LinePart::Which::Whole ? Hover{Qt::SizeAllCursor, tr("Drag to move the line")}
                                                     : Hover{Qt::OpenHandCursor, tr("Drag to move this end")};
    }
    if (!position || !viewport().screen.contains(*position))
        return std::nullopt;
    if (!tools_.pen())
        return Hover{Qt::OpenHandCursor, {}};
    return Hover{Qt::CrossCursor, tools_.isEditor() ? tr("Drag to draw a line") : tr("Drag to draw a wall")};
}

void LineScene::zoomAt(QPointF position, double factor) {
    tools_.setWindow(zoomedBox(tools_.window(), factor, toStage(position)));
}

void LineScene::panBy(QPointF pixels) {
    const Box window = tools_.window();
    tools_.setWindow({window.corner - toVec(pixels) / viewport().scale, window.size});
}

void LineScene::wheelEvent(QWheelEvent* event) {
    event->setAccepted(tools_.isEditor());
    if (!tools_.isEditor() || drag_)
        return;
    // Two fingers on a touchpad slide the paper; a wheel magnifies it.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier))
        panBy(event->pixelDelta());
    else
        zoomAt(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void LineScene::pinch(const QPinchGesture& gesture) {
    // The first finger has already begun to draw.
    cancelDrag();
    if (gesture.state() != Qt::GestureUpdated)
        return;
    panBy(gesture.centerPoint() - gesture.lastCenterPoint());
    if (gesture.changeFlags().testFlag(QPinchGesture::ScaleFactorChanged) && gesture.scaleFactor() > 0)
        zoomAt(mapFromGlobal(gesture.centerPoint()), gesture.scaleFactor());
}

bool LineScene::event(QEvent* event) {
    if (event->type() == QEvent::Gesture && tools_.isEditor()) {
        if (const QGesture* gesture = static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture)) {
            pinch(*static_cast<const QPinchGesture*>(gesture));
            return true;
        }
    } else if (event->type() == QEvent::NativeGesture && tools_.isEditor()) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(gesture->position(), std::exp(gesture->value()));
            return true;
        }
    } else if (event->type() == QEvent::ShortcutOverride && claimsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    } else if (event->type() == QEvent::Hide) {
        drag_.reset();
    }
    return Scene::event(event);
}

void LineScene::dragEnterEvent(QDragEnterEvent* event) {
    if (tools_.isActive() && LineActions::canTake(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void LineScene::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    tools_.actions().take(*event->mimeData());
}

} // namespace motionlab
