#include "ui/widgets/stage/scene_keys.h"

#include "ui/paint/canvas/grid.h"
#include "ui/paint/shapes/paint_shapes.h"
#include "ui/paint/stage/arrow_pad.h"
#include "ui/paint/stage/stage.h"
#include "ui/widgets/stage/scene.h"
#include "ui/widgets/stage/scene_access.h"

#include <QKeyEvent>

#include <algorithm>

namespace motionlab {
namespace {

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace

std::vector<SceneKeys::Stop> SceneKeys::stops() const {
    const rule::Program& program = *player_.activity().program();
    std::vector<Stop> found;
    if (scene_.awaitsMarker() || ((program.readsPointer || program.readsButton) && !scene_.awaitsGuess()))
        found.push_back({Stop::Pointer});
    for (const PlacedHandle& handle : placedHandles(stageOf(player_)))
        found.push_back({Stop::Handle, handle.index});
    for (int part = 0, count = lineStopCount(); part < count; ++part)
        found.push_back({Stop::Line, part});
    if (found.empty() || scene_.showsPad())
        found.insert(found.begin(), {Stop::Whole});
    return found;
}

SceneKeys::Stop SceneKeys::currentStop() const {
    if (isOnLine())
        return stop_;
    const std::vector<Stop> all = stops();
    if (std::ranges::find(all, stop_) != all.end())
        return stop_;
    // A line's stop is entered only on purpose, because that selects it.
    return all.front().kind == Stop::Line ? Stop{} : all.front();
}

void SceneKeys::restAt(Stop stop) {
    letGo(false);
    stop_ = stop;
}

void SceneKeys::goToStop(Stop stop) {
    releaseArrows();
    restAt(stop);
    inUse_ = true;
    if (stop.kind == Stop::Line)
        enterLineStop(stop.index);
    announceFocus();
    scene_.update();
}

bool SceneKeys::tab(bool forward) {
    const std::vector<Stop> all = stops();
    const auto here = std::ranges::find(all, currentStop());
    const std::ptrdiff_t target =
        here == all.end() ? (forward ? 0 : -1) : here - all.begin() + (forward ? 1 : -1);
    if (target < 0 || target >= std::ssize(all))
        return false;
    goToStop(all[target]);
    return true;
}

void SceneKeys::releaseArrows() {
    for (const ArrowKey& arrow : arrowKeys)
        player_.setKey(arrow.input, false);
}

bool SceneKeys::wantsKey(const QKeyEvent& event) const {
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (event.key() == Qt::Key_Escape)
        return pressing_;
    const Stop::Kind kind = currentStop().kind;
    if (kind == Stop::Line)
        return false;
    if (arrowOf(event.key()))
        return kind != Stop::Whole || scene_.showsPad();
    return isEnter(event) && (kind == Stop::Pointer || scene_.startsOnClick() ||
                              (scene_.showsPad() && player_.activity().program()->readsButton));
}

bool SceneKeys::take(QEvent& event) {
    const auto* key = dynamic_cast<const QKeyEvent*>(&event);
    if (event.type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent&>(event).reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            goToStop(reason == Qt::TabFocusReason ? stops().front() : stops().back());
    } else if (event.type() == QEvent::FocusOut) {
        // Their releases will go to another widget.
        releaseArrows();
        letGo(false);
    } else if (event.type() == QEvent::KeyRelease) {
        if (const ArrowKey* arrow = arrowOf(key->key()); arrow && !key->isAutoRepeat()) {
            player_.setKey(arrow->input, false);
            scene_.update();
        }
    } else if (key && wantsKey(*key)) {
        // Accepting the override that comes first keeps the window's shortcuts from taking the key.
        event.accept();
        if (event.type() == QEvent::KeyPress)
            press(*key);
        return true;
    }
    return false;
}

void SceneKeys::press(const QKeyEvent& event) {
    const Stop stop = currentStop();
    const ArrowKey* arrow = arrowOf(event.key());
    const bool shifted = event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.key() == Qt::Key_Escape) {
        letGo(false);
    } else if (!arrow) {
        if (!event.isAutoRepeat())
            pressEnter();
    } else if (stop.kind == Stop::Handle) {
        nudgeHandle(stop.index, arrow->direction, shifted);
    } else if (stop.kind == Stop::Pointer) {
        nudgePointer(arrow->direction, shifted);
    } else if (!event.isAutoRepeat()) {
        player_.setKey(arrow->input, true);
        if (scene_.startsOnClick())
            player_.play();
    }
    // Steering is its own sign of focus, and a hint would only be in the way of the game.
    inUse_ = stop.kind != Stop::Whole;
    if (inUse_)
        announceFocus();
    scene_.update();
}

double SceneKeys::keyStep(bool fine) const {
    // A round number that depends on the lesson's view, but not on the window's size.
    const double coarse = gridStep(Viewport::fit(framingOf(stageOf(player_)), {0, 0, 640, 480}), 0.25);
    return fine ? coarse / 10 : coarse;
}

void SceneKeys::nudgeHandle(int index, Vec2 direction, bool fine) {
    const std::optional<PlacedHandle> before = placedHandle(stageOf(player_), index);
    if (!before)
        return;
    const double step = std::max(keyStep(fine), before->handle->snap);
    // A handle that sets a rounded value may need a longer pull before it gives.
    constexpr int mostPulls = 12;
    for (int pull = 1; pull <= mostPulls; ++pull) {
        scene_.moveHandle(index, before->at + direction * (step * pull));
        const std::optional<PlacedHandle> after = placedHandle(stageOf(player_), index);
        if (!after || after->at != before->at)
            return;
    }
}

void SceneKeys::nudgePointer(Vec2 direction, bool shifted) {
    if (scene_.awaitsMarker())
        scene_.placeMarker(player_.view().guess.marker.value_or(pointer()) + direction * keyStep(shifted));
    else if (pressing_ && shifted)
        aim_ += direction * (keyStep(false) / 2);
    else
        movePointer(scene_.keptInView(pointer() + direction * keyStep(shifted)));
}

void SceneKeys::pressEnter() {
    if (scene_.awaitsMarker()) {
        nudgePointer({}, false);
        scene_.countHand();
        return;
    }
    if (pressing_) {
        letGo(true);
    } else if (currentStop().kind != Stop::Handle && player_.activity().program()->readsButton) {
        movePointer(pointer());
        player_.setPressed(true);
        pressing_ = true;
        // While the arrows steer there is nothing to drag, so Enter is a whole click.
        if (currentStop().kind == Stop::Whole)
            letGo(true);
    }
    if (scene_.startsOnClick())
        player_.play();
}

Vec2 SceneKeys::pointer() const {
    if (pointer_)
        return *pointer_;
    const std::vector<GrabArea> areas = grabAreas(stageOf(player_).subject());
    return areas.empty() ? player_.liveInput().mouse : areas.front().centre;
}

void SceneKeys::movePointer(Vec2 to) {
    pointer_ = to;
    player_.movePointer(to);
}

// Keys cannot make a flick of the wrist, so a throw is aimed first, and then handed to the rule as one
// frame's movement. The player keeps a press for the next frame however short it was.
void SceneKeys::letGo(bool throwing) {
    if (pressing_ && throwing && aim_ != Vec2{}) {
        player_.setPressed(false);
        player_.movePointer(pointer() + aim_);
        player_.setPressed(true);
    }
    if (std::exchange(pressing_, false))
        player_.setPressed(false);
    aim_ = {};
    pointer_.reset();
}

QString SceneKeys::keyHint() const {
    switch (currentStop().kind) {
    case Stop::Handle: return tr("Arrow keys move it · Shift: finely · Tab: next");
    case Stop::Pointer:
        if (scene_.awaitsMarker())
            return tr("Arrow keys move your guess");
        if (pressing_)
            return tr("Arrow keys drag · Shift + arrows aim a throw · Enter lets go");
        return player_.activity().program()->readsButton
                   ? tr("Enter takes hold · Arrow keys move the pointer")
                   : tr("Arrow keys move the pointer");
    case Stop::Whole:
        return scene_.showsPad()        ? tr("Steer with the arrow keys")
               : scene_.startsOnClick() ? tr("Enter starts it")
                                        : QString();
    case Stop::Line: break;
    }
    return {};
}

void SceneKeys::yieldToMouse(Stop stop) {
    restAt(stop);
    inUse_ = false;
}

bool SceneKeys::showsFocus() const {
    return inUse_ && scene_.hasFocus();
}

void SceneKeys::paintFocus(Canvas& canvas) const {
    if (currentStop().kind == Stop::Pointer) {
        const Vec2 at = scene_.awaitsMarker() ? player_.view().guess.marker.value_or(pointer()) : pointer();
        const std::optional<Body>& body = player_.lesson().body;
        canvas.arrow(at, at + aim_ * (body ? body->velocityScale : 5), {canvas.tint(Tint::Velocity)});
        canvas.dot(at, canvas.palette().text, pressing_ ? 8 : 3);
        canvas.focusRing(at, 15);
    }
    const QRectF& screen = canvas.viewport().screen;
    canvas.hint(keyHint(), {screen.center().x(), screen.bottom()}, {0, -1}, 30 * canvas.unit());
}

void SceneKeys::announceFocus() {
    scene_.setAccessibleDescription(keyHint());
    announceFocusIn(scene_);
}

} // namespace motionlab
