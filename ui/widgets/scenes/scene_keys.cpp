#include "ui/paint/canvas/grid.h"
#include "ui/paint/stage/arrow_pad.h"
#include "ui/paint/stage/stage_parts.h"
#include "ui/widgets/scenes/scene.h"

#include <QKeyEvent>

#include <algorithm>

// What the scene makes of the keyboard.
namespace motionlab {
namespace {

const ArrowKey* arrowOf(const QKeyEvent& event) {
    const auto found = std::ranges::find(arrowKeys, static_cast<Qt::Key>(event.key()), &ArrowKey::key);
    return found == arrowKeys.end() ? nullptr : &*found;
}

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace

std::vector<Scene::Stop> Scene::stops() const {
    const rule::Program& program = *player_.activity().program();
    std::vector<Stop> found;
    if (awaitsMarker() || ((program.readsPointer || program.readsButton) && !awaitsGuess()))
        found.push_back({Stop::Pointer});
    for (const PlacedHandle& handle : placedHandles(player_))
        found.push_back({Stop::Handle, handle.index});
    for (int own = 0, count = stopCount(); own < count; ++own)
        found.push_back({Stop::Own, own});
    if (found.empty() || showsPad())
        found.insert(found.begin(), {Stop::Stage});
    return found;
}

Scene::Stop Scene::currentStop() const {
    if (stop_.kind == Stop::Own && stop_.index < stopCount())
        return stop_;
    const std::vector<Stop> all = stops();
    if (std::ranges::find(all, stop_) != all.end())
        return stop_;
    // A subclass's stop is entered only on purpose, because that may select something.
    return all.front().kind == Stop::Own ? Stop{} : all.front();
}

std::optional<int> Scene::focusedStop() const {
    return stop_.kind == Stop::Own && stop_.index < stopCount() ? std::optional(stop_.index) : std::nullopt;
}

void Scene::focusStop(int stop) {
    stop_ = {Stop::Own, stop};
    update();
}

void Scene::goToStop(Stop stop) {
    releaseKeys();
    pointer_.cancel();
    stop_ = stop;
    usesKeyboard_ = true;
    if (stop.kind == Stop::Own)
        stopFocused(stop.index);
    announceFocus();
    update();
}

bool Scene::focusNextPrevChild(bool next) {
    if (hasFocus()) {
        const std::vector<Stop> all = stops();
        const auto here = std::ranges::find(all, currentStop());
        const std::ptrdiff_t target =
            here == all.end() ? (next ? 0 : -1) : here - all.begin() + (next ? 1 : -1);
        if (target >= 0 && target < std::ssize(all)) {
            goToStop(all[target]);
            return true;
        }
    }
    return QWidget::focusNextPrevChild(next);
}

void Scene::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason)
        goToStop(stops().front());
    else if (event->reason() == Qt::BacktabFocusReason)
        goToStop(stops().back());
    QWidget::focusInEvent(event);
}

void Scene::focusOutEvent(QFocusEvent* event) {
    // Their releases will go to another widget.
    releaseKeys();
    pointer_.cancel();
    if (drag_ == Drag::Rule) {
        drag_ = Drag::None;
        player_.setPressed(false);
    }
    QWidget::focusOutEvent(event);
}

void Scene::releaseKeys() {
    for (const ArrowKey& arrow : arrowKeys)
        player_.setKey(arrow.input, false);
}

bool Scene::wantsKey(const QKeyEvent& event) const {
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (event.key() == Qt::Key_Escape)
        return pointer_.isPressed();
    const Stop::Kind kind = currentStop().kind;
    if (kind == Stop::Own)
        return false;
    if (arrowOf(event))
        return kind != Stop::Stage || showsPad();
    return isEnter(event) && (kind == Stop::Pointer || startsOnClick() ||
                              (showsPad() && player_.activity().program()->readsButton));
}

bool Scene::event(QEvent* event) {
    // Keeps the window's shortcuts from taking a key that means something here.
    if (event->type() == QEvent::ShortcutOverride && wantsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Scene::keyPressEvent(QKeyEvent* event) {
    if (!wantsKey(*event)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Stop stop = currentStop();
    const ArrowKey* arrow = arrowOf(*event);
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->key() == Qt::Key_Escape) {
        pointer_.cancel();
    } else if (!arrow) {
        if (!event->isAutoRepeat())
            pressEnter();
    } else if (stop.kind == Stop::Handle) {
        nudgeHandle(stop.index, arrow->direction, shifted);
    } else if (stop.kind == Stop::Pointer) {
        nudgePointer(arrow->direction, shifted);
    } else if (!event->isAutoRepeat()) {
        player_.setKey(arrow->input, true);
        if (startsOnClick())
            player_.play();
    }
    // Steering is its own sign of focus, and a hint would only be in the way of the game.
    usesKeyboard_ = stop.kind != Stop::Stage;
    if (usesKeyboard_)
        announceFocus();
    update();
}

void Scene::keyReleaseEvent(QKeyEvent* event) {
    if (const ArrowKey* arrow = arrowOf(*event); arrow && !event->isAutoRepeat()) {
        player_.setKey(arrow->input, false);
        update();
    }
    QWidget::keyReleaseEvent(event);
}

double Scene::keyStep(bool fine) const {
    // A round number that depends on the lesson's view, but not on the window's size.
    const double coarse = gridStep(Viewport::fit(framingOf(player_), {0, 0, 640, 480}), 0.25);
    return fine ? coarse / 10 : coarse;
}

void Scene::nudgeHandle(int index, Vec2 direction, bool fine) {
    const std::optional<PlacedHandle> before = placedHandle(player_, index);
    if (!before)
        return;
    const double step = std::max(keyStep(fine), before->handle->snap);
    // A handle that sets a rounded value may need a longer pull before it gives.
    constexpr int mostPulls = 12;
    for (int pull = 1; pull <= mostPulls; ++pull) {
        moveHandle(index, before->at + direction * (step * pull));
        const std::optional<PlacedHandle> after = placedHandle(player_, index);
        if (!after || after->at != before->at)
            return;
    }
}

void Scene::nudgePointer(Vec2 direction, bool shifted) {
    if (awaitsMarker())
        placeMarker(player_.view().guess.marker.value_or(pointer_.position()) + direction * keyStep(shifted));
    else if (pointer_.isPressed() && shifted)
        pointer_.aimBy(direction * (keyStep(false) / 2));
    else
        pointer_.moveTo(keptInView(pointer_.position() + direction * keyStep(shifted)));
}

void Scene::pressEnter() {
    if (awaitsMarker()) {
        nudgePointer({}, false);
        return;
    }
    if (pointer_.isPressed()) {
        pointer_.release();
    } else if (currentStop().kind != Stop::Handle && player_.activity().program()->readsButton) {
        pointer_.press();
        // While the arrows steer there is nothing to drag, so Enter is a whole click.
        if (currentStop().kind == Stop::Stage)
            pointer_.release();
    }
    if (startsOnClick())
        player_.play();
}

QString Scene::keyHint() const {
    switch (currentStop().kind) {
    case Stop::Handle: return tr("Arrow keys move it · Shift: finely · Tab: next");
    case Stop::Pointer:
        if (awaitsMarker())
            return tr("Arrow keys move your guess");
        if (pointer_.isPressed())
            return tr("Arrow keys drag · Shift + arrows aim a throw · Enter lets go");
        return player_.activity().program()->readsButton
                   ? tr("Enter takes hold · Arrow keys move the pointer")
                   : tr("Arrow keys move the pointer");
    case Stop::Stage:
        return showsPad()        ? tr("Steer with the arrow keys")
               : startsOnClick() ? tr("Enter starts it")
                                 : QString();
    case Stop::Own: break;
    }
    return {};
}

} // namespace motionlab
