#include "ui/paint/shapes/paint_shapes.h"
#include "ui/paint/stage/arrow_pad.h"
#include "ui/paint/stage/stage_parts.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/scenes/scene.h"

#include <QMouseEvent>

// What the scene makes of the mouse, and of a finger, whose touches Qt turns into mouse events.
namespace motionlab {

bool Scene::showsPad() const {
    return player_.activity().program()->readsKeys && !awaitsGuess();
}

void Scene::pressPad(QPointF position) {
    const rule::Input keys = ArrowPad(viewport(), unit()).keysAt(position);
    for (const ArrowKey& arrow : arrowKeys)
        player_.setKey(arrow.input, keys.*arrow.input);
}

void Scene::mousePressEvent(QMouseEvent* event) {
    // The same button again means that its release went astray, as when a dialog opened.
    if (drag_ != Drag::None && event->button() != dragButton_)
        return;
    const Vec2 point = toStage(event->position());
    const bool left = event->button() == Qt::LeftButton;
    const std::optional<PlacedHandle> handle = handleNear(player_, point, reach() / viewport().scale);
    pointer_.cancel();
    usesKeyboard_ = false;
    dragButton_ = event->button();
    drag_ = Drag::None;
    stop_ = {};

    if (left && !handle && showsPad() && ArrowPad(viewport(), unit()).contains(event->position())) {
        drag_ = Drag::Pad;
        pressPad(event->position());
    } else if (left && handle) {
        drag_ = Drag::Handle;
        activeHandle_ = handle->index;
        dragOffset_ = handle->at - point;
        stop_ = {Stop::Handle, handle->index};
        setCursor(Qt::ClosedHandCursor);
    } else if (left && awaitsMarker()) {
        drag_ = Drag::Marker;
        placeMarker(point);
    } else if (pressStage(*event)) {
        drag_ = Drag::Own;
    } else if (left && !awaitsGuess()) {
        drag_ = Drag::Rule;
        player_.movePointer(point);
        player_.setPressed(true);
        if (const std::optional<Hover> hover = hoverOfRule(point);
            hover && hover->cursor == Qt::OpenHandCursor)
            setCursor(Qt::ClosedHandCursor);
    }
    if ((drag_ == Drag::Pad || drag_ == Drag::Rule) && startsOnClick())
        player_.play();
    update();
}

void Scene::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 point = toStage(event->position());
    switch (drag_) {
    case Drag::Handle:
        if (activeHandle_)
            moveHandle(*activeHandle_, point + dragOffset_);
        break;
    case Drag::Marker: placeMarker(point); break;
    case Drag::Pad:
        pressPad(event->position());
        update();
        break;
    case Drag::Own: dragStage(*event); break;
    case Drag::Rule: player_.movePointer(point); break;
    case Drag::None:
        // Neither a ball held by the keyboard nor a racket should follow a hand on its way to the pad.
        if (!pointer_.isPressed() &&
            !(showsPad() && ArrowPad(viewport(), unit()).contains(event->position())))
            player_.movePointer(point);
        hoverAt(event->position());
        break;
    }
}

void Scene::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != dragButton_)
        return;
    const Drag ended = std::exchange(drag_, Drag::None);
    if (ended == Drag::Own)
        releaseStage(*event);
    else if (ended == Drag::Pad)
        releaseKeys();
    else if (ended == Drag::Rule)
        player_.setPressed(false);
    // A finger that has lifted hovers nowhere.
    const bool hovers = rect().contains(event->position().toPoint()) &&
                        event->deviceType() != QInputDevice::DeviceType::TouchScreen;
    hoverAt(hovers ? std::optional(event->position()) : std::nullopt);
    update();
}

void Scene::leaveEvent(QEvent* /*event*/) {
    if (drag_ == Drag::None)
        hoverAt(std::nullopt);
}

std::optional<Scene::Hover> Scene::hoverOfRule(Vec2 point) const {
    if (awaitsGuess())
        return std::nullopt;
    for (const GrabArea& area : grabAreas(subjectOf(player_)))
        if (length(point - area.centre) <= area.radius)
            return Hover{Qt::OpenHandCursor, tr("Pick it up")};
    return startsOnClick() ? std::optional(Hover{Qt::PointingHandCursor}) : std::nullopt;
}

void Scene::hoverAt(std::optional<QPointF> position) {
    const std::optional<PlacedHandle> handle =
        position ? handleNear(player_, toStage(*position), reach() / viewport().scale) : std::nullopt;
    const bool onPad = position && !handle && showsPad() && ArrowPad(viewport(), unit()).contains(*position);
    std::optional<Hover> hover = hoverStage(handle || onPad || awaitsMarker() ? std::nullopt : position);
    if (onPad) {
        hover = Hover{Qt::PointingHandCursor};
    } else if (handle) {
        const LessonText& words = textOf(player_.lesson());
        hover = Hover{Qt::OpenHandCursor, words.labels.contains(handle->handle->id)
                                              ? tr("Drag: %1").arg(toQString(words.label(handle->handle->id)))
                                              : tr("Drag this")};
    } else if (position && awaitsMarker()) {
        hover = Hover{Qt::CrossCursor};
    } else if (position && !hover) {
        hover = hoverOfRule(toStage(*position));
    }
    const Hover shown = hover.value_or(Hover{});
    const std::optional<int> hovered = handle ? std::optional(handle->index) : std::nullopt;
    if (!shown.hint.isEmpty() || !hoverHint_.isEmpty() || hovered != activeHandle_)
        update();
    if (cursor().shape() != shown.cursor)
        setCursor(shown.cursor);
    activeHandle_ = hovered;
    hoverHint_ = shown.hint;
    hoverPosition_ = position;
}

} // namespace motionlab
