#include "ui/widgets/stage/line_keys.h"

#include "core/math/figure_edits.h"
#include "ui/paint/canvas/grid.h"
#include "ui/paint/stage/arrow_pad.h"
#include "ui/widgets/lines/figure_menus.h"
#include "ui/widgets/lines/line_actions.h"
#include "ui/widgets/stage/line_drag.h"

#include <QKeyEvent>
#include <QMenu>

namespace motionlab {
namespace {

constexpr int partsOfALine = 3;

} // namespace

LineKeys::LineKeys(Scene& scene, SceneKeys& sceneKeys, LineTools& tools)
    : scene_(scene), sceneKeys_(sceneKeys), tools_(tools) {
    sceneKeys.lineStopCount = [this] {
        return partsOfALine * (tabVisitsEveryLine() ? static_cast<int>(tools_.lines().size()) : 1);
    };
    sceneKeys.enterLineStop = [this](int stop) {
        const std::optional<LinePart> current = tools_.current();
        const int line = tabVisitsEveryLine() ? stop / partsOfALine
                         : current            ? current->line
                                              : tools_.pair()[0];
        goTo({line, static_cast<LinePart::Which>(stop % partsOfALine)});
    };
}

// Tab must lead out of the stage soon, so among many lines it visits only the current one.
bool LineKeys::tabVisitsEveryLine() const {
    return tools_.lines().size() <= 6;
}

void LineKeys::goTo(LinePart part) {
    inUse = true;
    tools_.select(part);
    keepCurrentInView();
}

void LineKeys::followCurrent() {
    const std::optional<LinePart> current = tools_.current();
    if (!current || !scene_.hasFocus())
        return;
    sceneKeys_.followLine((tabVisitsEveryLine() ? current->line * partsOfALine : 0) +
                          static_cast<int>(current->which));
}

bool LineKeys::claims(const QKeyEvent& event) const {
    const bool bracket = event.key() == Qt::Key_BracketLeft || event.key() == Qt::Key_BracketRight;
    if (event.key() == Qt::Key_Escape)
        return tools_.isBoard() && tools_.pen() != LinePen::Move;
    return isOnLine() && !event.modifiers().testFlag(Qt::AltModifier) && (bracket || arrowOf(event.key()));
}

bool LineKeys::press(const QKeyEvent& event) {
    const LineActions& commands = tools_.actions();
    const bool withControl = event.modifiers().testFlag(Qt::ControlModifier);
    if (const ArrowKey* arrow = arrowOf(event.key())) {
        const SceneKeys::Stop::Kind stop = sceneKeys_.currentStop().kind;
        const bool onHandle = stop == SceneKeys::Stop::Handle || stop == SceneKeys::Stop::Pointer;
        if (isOnLine() && !withControl)
            nudge(scene_.viewport().mirrored(arrow->direction), event);
        else if (tools_.isEditor() && (withControl || !onHandle))
            tools_.pan(scene_.viewport().offsetOf(toPoint(arrow->direction * (-40 * scene_.unit()))));
        else
            return false;
        return true;
    }
    if (withControl || event.modifiers().testFlag(Qt::AltModifier))
        return false;
    switch (event.key()) {
    case Qt::Key_Escape:
        if (tools_.isBoard() && tools_.pen() != LinePen::Move) {
            commands.actionOf(LinePen::Move)->trigger();
            return true;
        }
        if (tools_.selection().lines.empty())
            return false;
        tools_.select(std::vector<int>());
        return true;
    case Qt::Key_N:
        inUse = true;
        commands.add->trigger();
        return true;
    case Qt::Key_K:
        if (!isOnLine() || !tools_.isEditor())
            return false;
        changeKind();
        return true;
    case Qt::Key_J:
    case Qt::Key_L:
        if (tools_.isBoard())
            openAtCurrent(*(event.key() == Qt::Key_J ? makeTieMenu : makeLabelMenu)(tools_, &scene_));
        return tools_.isBoard();
    case Qt::Key_BracketLeft:
    case Qt::Key_BracketRight: stepThroughLines(event.key() == Qt::Key_BracketLeft ? -1 : 1); return true;
    case Qt::Key_Plus:
    case Qt::Key_Equal: commands.zoomIn->trigger(); return tools_.isEditor();
    case Qt::Key_Minus: commands.zoomOut->trigger(); return tools_.isEditor();
    case Qt::Key_0: commands.showAll->trigger(); return tools_.isEditor();
    default: return false;
    }
}

void LineKeys::openAtCurrent(QMenu& menu) {
    const std::optional<LinePart> part = tools_.current();
    const QPointF at = part ? scene_.toWidget(placeOf(tools_.lines()[part->line], part->which)) : QPointF();
    menu.setAttribute(Qt::WA_DeleteOnClose);
    menu.popup(scene_.mapToGlobal(keptWithin(at, scene_.rect()).toPoint()));
    menu.setActiveAction(menu.actions().value(0));
}

void LineKeys::changeKind() {
    Lines lines = tools_.lines();
    for (const int index : tools_.selection().lines) {
        LineKind& kind = lines[index].kind;
        kind = kind == LineKind::Segment ? LineKind::Ray
               : kind == LineKind::Ray   ? LineKind::Line
                                         : LineKind::Segment;
    }
    tools_.setLines(std::move(lines));
}

void LineKeys::nudge(Vec2 direction, const QKeyEvent& event) {
    const std::optional<LinePart> part = tools_.current();
    if (!part)
        return;
    inUse = true;
    // A key that is held down undoes as one move.
    if (!event.isAutoRepeat())
        nudges_ = tools_.newGroup();
    const double coarse = tools_.isEditor() ? gridStep(scene_.viewport(), scene_.unit())
                                            : roundStep(tools_.window().size.x / 100);
    const bool fine = event.modifiers().testFlag(Qt::ShiftModifier);
    const Vec2 offset = direction * (fine ? roundStep(coarse / 11) : coarse);
    const Vec2 from = placeOf(tools_.lines()[part->line], part->which);
    // The view cannot follow a wall that leaves it.
    const QRectF screen = scene_.viewport().screen.adjusted(-0.5, -0.5, 0.5, 0.5);
    if (!tools_.isEditor() && screen.contains(scene_.toWidget(from)) &&
        !screen.contains(scene_.toWidget(from + offset)))
        return;
    const auto move = [&](Lines& lines) {
        if (part->which == LinePart::Which::Whole)
            moveLines(lines, tools_.selection().lines, ExactPoint::of(offset));
        else
            movePoint(lines, part->end(),
                      exactEnd(lines[part->line], part->end().end) + ExactPoint::of(offset),
                      length(offset) / 10);
    };
    tools_.edit(move, nudges_);
    keepCurrentInView();
}

void LineKeys::stepThroughLines(int by) {
    const int count = static_cast<int>(tools_.lines().size());
    if (count == 0)
        return;
    LinePart part = tools_.current().value_or(LinePart{by > 0 ? -1 : 0});
    part.line = (part.line + by + count) % count;
    goTo(part);
}

void LineKeys::keepCurrentInView() {
    const std::optional<LinePart> part = tools_.current();
    if (!part || !tools_.isEditor())
        return;
    const QPointF at = scene_.toWidget(placeOf(tools_.lines()[part->line], part->which));
    const QRectF inner = scene_.viewport().screen - (QMarginsF() + scene_.reach());
    if (inner.isValid() && !inner.contains(at))
        tools_.pan(scene_.viewport().offsetOf(keptWithin(at, inner) - at));
}

} // namespace motionlab
