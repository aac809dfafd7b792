#include "core/math/decimal.h"
#include "ui/widgets/lines/line_actions.h"
#include "ui/widgets/lines/line_scene.h"

#include <QKeyEvent>

namespace motionlab {
namespace {

constexpr int partsOfALine = 3;

std::optional<Vec2> directionOfKey(int key) {
    switch (key) {
    case Qt::Key_Left: return Vec2{-1, 0};
    case Qt::Key_Right: return Vec2{1, 0};
    case Qt::Key_Up: return Vec2{0, -1};
    case Qt::Key_Down: return Vec2{0, 1};
    default: return std::nullopt;
    }
}

} // namespace

// Tab must lead out of the stage soon, so among many lines it visits only the current one.
bool LineScene::tabVisitsEveryLine() const {
    return tools_.lines().size() <= 6;
}

int LineScene::stopCount() const {
    return partsOfALine * (tabVisitsEveryLine() ? static_cast<int>(tools_.lines().size()) : 1);
}

void LineScene::stopFocused(int stop) {
    const std::optional<LinePart> current = tools_.current();
    const int line = tabVisitsEveryLine() ? stop / partsOfALine : current ? current->line : tools_.pair()[0];
    const LinePart part{line, static_cast<LinePart::Which>(stop % partsOfALine)};
    byKeyboard_ = true;
    tools_.select(part);
    keepCurrentInView();
}

void LineScene::followCurrent() {
    const std::optional<LinePart> current = tools_.current();
    if (!current || !hasFocus())
        return;
    const int stop =
        (tabVisitsEveryLine() ? current->line * partsOfALine : 0) + static_cast<int>(current->which);
    if (focusedStop() != stop)
        focusStop(stop);
}

// The keys that the window's shortcuts must leave alone.
bool LineScene::claimsKey(const QKeyEvent& event) const {
    if (event.key() == Qt::Key_Escape)
        return drag_.has_value();
    const bool bracket = event.key() == Qt::Key_BracketLeft || event.key() == Qt::Key_BracketRight;
    return tools_.current() && focusedStop() && !event.modifiers().testFlag(Qt::AltModifier) &&
           (bracket || directionOfKey(event.key()));
}

void LineScene::keyPressEvent(QKeyEvent* event) {
    if (!handleKey(*event)) {
        Scene::keyPressEvent(event);
        return;
    }
    announceFocus();
    update();
}

bool LineScene::handleKey(const QKeyEvent& event) {
    const LineActions& commands = tools_.actions();
    const bool onLine = tools_.current() && focusedStop();
    const bool withControl = event.modifiers().testFlag(Qt::ControlModifier);
    if (const std::optional<Vec2> direction = directionOfKey(event.key())) {
        if (onLine && !withControl)
            nudge(*direction, event);
        else if (tools_.isEditor() && (withControl || !onHandle()))
            panBy(toPoint(*direction * (-40 * unit())));
        else
            return false;
        return true;
    }
    if (withControl || event.modifiers().testFlag(Qt::AltModifier))
        return false;
    switch (event.key()) {
    case Qt::Key_Escape:
        if (drag_)
            cancelDrag();
        else if (!tools_.selection().empty())
            tools_.select(std::vector<int>());
        else
            return false;
        return true;
    case Qt::Key_N:
        byKeyboard_ = true;
        commands.add->trigger();
        return true;
    case Qt::Key_K:
        if (!onLine || !tools_.isEditor())
            return false;
        changeKind();
        return true;
    case Qt::Key_BracketLeft:
    case Qt::Key_BracketRight: stepThroughLines(event.key() == Qt::Key_BracketLeft ? -1 : 1); return true;
    case Qt::Key_Plus:
    case Qt::Key_Equal: commands.zoomIn->trigger(); return tools_.isEditor();
    case Qt::Key_Minus: commands.zoomOut->trigger(); return tools_.isEditor();
    case Qt::Key_0: commands.showAll->trigger(); return tools_.isEditor();
    default: return false;
    }
}

bool LineScene::onHandle() const {
    const std::vector<StageObject> own = Scene::objects();
    return std::any_of(own.begin(), own.end(), [](const StageObject& object) { return object.focused; });
}

void LineScene::changeKind() {
    Lines lines = tools_.lines();
    for (const int index : tools_.selection()) {
        LineKind& kind = lines[index].kind;
        kind = kind == LineKind::Segment ? LineKind::Ray
               : kind == LineKind::Ray   ? LineKind::Line
                                         : LineKind::Segment;
    }
    tools_.setLines(std::move(lines));
}

void LineScene::nudge(Vec2 direction, const QKeyEvent& event) {
    const std::optional<LinePart> part = tools_.current();
    if (!part)
        return;
    byKeyboard_ = true;
    // A key that is held down undoes as one move.
    if (!event.isAutoRepeat())
        nudges_ = tools_.newGroup();
    const double coarse = tools_.isEditor() ? exactGridStep() : roundStep(tools_.window().size.x / 100);
    const bool fine = event.modifiers().testFlag(Qt::ShiftModifier);
    const Vec2 offset = direction * (fine ? roundStep(coarse / 11) : coarse);
    Line line = tools_.lines()[part->line];
    const bool whole = part->which == LinePart::Which::Whole;
    Vec2& end = part->which == LinePart::Which::Start ? line.a : line.b;
    const Vec2 from = placeOf(line, part->which);
    // The view cannot follow a wall that leaves it.
    const QRectF screen = viewport().screen.adjusted(-0.5, -0.5, 0.5, 0.5);
    if (!tools_.isEditor() && screen.contains(toWidget(from)) && !screen.contains(toWidget(from + offset)))
        return;
    if (whole) {
        tools_.moveSelection(offset, nudges_);
    } else {
        end = addDecimals(end, offset);
        tools_.setLine(part->line, line, nudges_);
    }
    keepCurrentInView();
}

void LineScene::stepThroughLines(int by) {
    const int count = static_cast<int>(tools_.lines().size());
    if (count == 0)
        return;
    LinePart part = tools_.current().value_or(LinePart{by > 0 ? -1 : 0});
    part.line = (part.line + by + count) % count;
    byKeyboard_ = true;
    tools_.select(part);
    keepCurrentInView();
}

void LineScene::keepCurrentInView() {
    const std::optional<LinePart> part = tools_.current();
    if (!part || !tools_.isEditor())
        return;
    const QPointF at = toWidget(placeOf(tools_.lines()[part->line], part->which));
    const QRectF inner = viewport().screen.adjusted(reach(), reach(), -reach(), -reach());
    if (inner.isValid() && !inner.contains(at))
        panBy(keptWithin(at, inner) - at);
}

} // namespace motionlab
