#include "ui/widgets/stage/line_scene.h"

#include "ui/paint/canvas/grid.h"
#include "ui/session/lines/line_words.h"
#include "ui/widgets/common/announce.h"
#include "ui/widgets/lines/line_actions.h"
#include "ui/widgets/stage/pinch.h"
#include "ui/widgets/stage/tie_offer.h"

#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>

namespace motionlab {
namespace {

constexpr int mostSpokenLines = 100;

} // namespace

LineScene::LineScene(Player& player, LineTools& tools, QWidget* parent)
    : Scene(player, parent), tools_(tools), lineKeys_(*this, keys(), tools),
      offer_(new TieOffer(tools, this)) {
    setAcceptDrops(true);
    // A drag with the right button moves the view, so the menu waits for the release.
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_AcceptTouchEvents);
    grabGesture(Pinch::type());
    connect(&tools, &LineTools::changed, this, [this] {
        lineKeys_.followCurrent();
        announceVerdict();
        aim_.reset();
        begun_.reset();
        drag_ ? offer_->hide() : offer_->refresh();
        update();
    });
    connect(&tools.finder(), &CrossingFinder::changed, this, [this] { update(); });
    connect(&player, &Player::opened, this, [this] {
        drag_.reset();
        hovered_.reset();
    });
}

Viewport LineScene::viewportIn(const QRectF& target) const {
    // A goal that is met in mid-drag can resize the stage, and the paper must not slip under the hand.
    if (tools_.isEditor() && drag_ && drag_->kind() != LineDrag::Kind::Pan && target == QRectF(rect()))
        return {target, drag_->viewport().corner, drag_->viewport().scale, drag_->viewport().yGrowsUp};
    return Scene::viewportIn(target);
}

std::optional<LineEditing> LineScene::lineEditing(const Look& look) const {
    CrossingFinder& finder = tools_.finder();
    // A picture for a file cannot be repainted when the search ends.
    if (!look.interactive)
        finder.waitUntilDone();
    return LineEditing{tools_.lines(),    tools_.selection(), finder.crossings(), still_,
                       finder.revision(), hovered_,           drag_.has_value(),  lineKeys_.inUse};
}

void LineScene::paintControls(Canvas& canvas) const {
    paintGesture(canvas);
    Scene::paintControls(canvas);
}

QString LineScene::penHint() const {
    const LinePen pen = tools_.isBoard() ? tools_.pen() : LinePen::Move;
    if (pen >= LinePen::Parallel && tools_.current())
        return tr("Now click the point that it goes through");
    switch (pen) {
    case LinePen::Move: return {};
    case LinePen::Point: return tr("Click to put a point");
    case LinePen::Parallel: return tr("Click the line to be parallel to");
    case LinePen::Perpendicular: return tr("Click the line to be perpendicular to");
    default:
        return begun_ ? tr("Now click the second point")
                      : tr("Drag from one point to another, or click both");
    }
}

void LineScene::paintGesture(Canvas& canvas) const {
    const QRectF& screen = canvas.viewport().screen;
    const auto advise = [&](const QString& text) {
        canvas.hint(text, {screen.center().x(), screen.top()}, {0, 1}, 6 * canvas.unit());
    };
    if (!offer_->isHidden())
        canvas.layout().reserve(offer_->geometry());
    if (const std::optional<LinePart>& part = tools_.current();
        part && lineKeys_.inUse && hasFocus() && lineKeys_.isOnLine()) {
        canvas.focusRing(placeOf(tools_.lines()[part->line], part->which));
        advise(tools_.isBoard() ? tr("Arrow keys move it · Tab: next · [ ]: other lines · J: tie · L: label")
               : tools_.canDraw()
                   ? tr("Arrow keys move it · Shift: finely · Tab: next · [ ]: other lines · N: new line")
                   : tr("Arrow keys move it · Shift: finely · Tab: next · [ ]: other lines"));
    } else if (!drag_) {
        advise(penHint());
    }
    const bool isDragging = drag_ && drag_->hasMoved() && drag_->isCurrent();
    const QColor accent = canvas.palette().accent;
    if (isDragging && drag_->kind() == LineDrag::Kind::Box) {
        canvas.painter().setPen(canvas.pen({accent, 0.6, true}));
        canvas.painter().setBrush(withAlpha(accent, 0.1));
        canvas.painter().drawRect(drag_->box());
    }
    if (begun_) {
        canvas.dot(*begun_, accent, 6);
        canvas.line(*begun_, aim_ ? aim_->point.value() : *begun_, {accent, 1, true});
    }
    const std::optional<Snap>& snap = isDragging ? drag_->snap() : aim_;
    if (!snap || snap->line < 0)
        return;
    canvas.circle(snap->point.value(), canvas.onStage(23), {accent, 0.7, true});
    if (snap->to == Snap::To::Midpoint || snap->to == Snap::To::Crossing)
        canvas.hint(LineWords::tie(tools_.lines(), {snap->to == Snap::To::Midpoint ? Tie::Kind::Midpoint
                                                                                   : Tie::Kind::Crossing,
                                                    snap->line, snap->other}),
                    canvas.map(snap->point.value()), {-1, -1}, 26 * canvas.unit(), true);
    if (snap->to == Snap::To::InLine) {
        const Line& guide = tools_.lines()[snap->line];
        canvas.line(guide.a, guide.b, {withAlpha(accent, 0.6), 0.5, true}, LineKind::Line);
    }
}

std::vector<StageObject> LineScene::objects() const {
    std::vector<StageObject> found = Scene::objects();
    const Lines& lines = tools_.lines();
    const std::optional<LinePart>& current = tools_.current();
    const auto describeLine = [&](int index) {
        const Line& line = lines[index];
        const QString name = (tools_.isEditor() ? LineWords::kind(line.kind) : tr("Wall")) + u' ' +
                             LineWords::name(lines, index);
        const auto focused = [&](LinePart::Which which) {
            return lineKeys_.isOnLine() && current == LinePart{index, which};
        };
        const auto place = [&](int end) {
            const LineEnd& point = pointOf(lines, {index, end});
            if (point.absence != Absence::None)
                return LineWords::absence(lines, {index, end});
            const QString at = maths::plain(toQString(point.name) + LineWords::given(line, end));
            return point.tie.isFree() ? at : tr("%1, tied to %2").arg(at, LineWords::tie(lines, point.tie));
        };
        const QString start = place(0);
        const QString end = place(1);
        found.push_back({tr("Start of %1").arg(name), start, line.a, focused(LinePart::Which::Start)});
        found.push_back({tr("End of %1").arg(name), end, line.b, focused(LinePart::Which::End)});
        found.push_back({name, tr("from %1 to %2").arg(start, end), (line.a + line.b) / 2,
                         focused(LinePart::Which::Whole)});
    };
    for (int i = 0; i < std::min<std::ptrdiff_t>(std::ssize(lines), mostSpokenLines); ++i)
        describeLine(i);
    if (current && current->line >= mostSpokenLines)
        describeLine(current->line);
    if (tools_.isEditor() && tools_.selection().hasPair() && tools_.manner().showsAnswers) {
        const PairReading reading(lines, tools_.pair(), tools_.manner());
        found.push_back({tr("Verdict"), maths::plain(LineWords::headline(reading)),
                         reading.working.result.point.value_or(reading.line(0).a)});
    }
    return found;
}

// Only a new verdict is spoken, not each new point of a drag.
void LineScene::announceVerdict() {
    const auto [first, second] = tools_.pair();
    const Lines& lines = tools_.lines();
    const QString verdict =
        tools_.isEditor() && second >= 0 && tools_.manner().showsAnswers
            ? LineWords::summary(intersect(lines[first], lines[second]).verdict, lines, tools_.pair())
            : QString();
    if (verdict == accessibleDescription())
        return;
    setAccessibleDescription(verdict);
    if (!verdict.isEmpty())
        announceFrom(this, verdict);
}

PointerView LineScene::pointerView() const {
    const Viewport view = viewport();
    const bool hasGrid = tools_.isEditor() || player().view().overlays.contains(Overlay::Grid);
    return {view, unit(), reach(), hasGrid ? gridStep(view, unit()) : 0};
}

Snap LineScene::snapNear(QPointF position) const {
    const PointerView view = pointerView();
    return Snapper{tools_.lines(), {}, view.viewport.scale / view.unit, view.gridStep, tools_.snapping()}
        .snap(toStage(position));
}

bool LineScene::pressStage(const QMouseEvent& event) {
    if (!viewport().screen.adjusted(-reach(), -reach(), reach(), reach()).contains(event.position()))
        return false;
    lineKeys_.inUse = false;
    drag_.emplace(tools_, pointerView(), event, std::exchange(begun_, std::nullopt));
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
    const bool missed = drag_->kind() == LineDrag::Kind::Draw ||
                        (drag_->kind() == LineDrag::Kind::Pan && event.button() == Qt::LeftButton);
    offer_->refresh(drag_->hasJoined());
    if (clicked && drag_->kind() == LineDrag::Kind::Draw && tools_.isBoard())
        begun_ = snapNear(event.position()).point.value();
    drag_.reset();
    update();
    if (clicked && event.button() == Qt::RightButton) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        tools_.actions().fill(*menu);
        menu->popup(event.globalPosition().toPoint());
    } else if (clicked && missed && player().moves() && !awaitsGuess()) {
        player().play();
    }
}

void LineScene::cancelDrag() {
    if (drag_)
        drag_->cancel();
    drag_.reset();
    update();
}

Scene::Hover LineScene::hoverOver(LinePart part) const {
    const Tie& tie = pointOf(tools_.lines(), part.end()).tie;
    if (part.which == LinePart::Which::Whole)
        return {Qt::SizeAllCursor, tr("Drag to move the line")};
    if (tie.isFree())
        return {Qt::OpenHandCursor,
                tools_.isBoard() ? tr("Drag to move this point") : tr("Drag to move this end")};
    const QString carrier = LineWords::tie(tools_.lines(), tie);
    return tie.slides() ? Hover{Qt::OpenHandCursor, tr("Drag along %1").arg(carrier)}
                        : Hover{Qt::ArrowCursor, tr("Tied to %1").arg(carrier)};
}

std::optional<Scene::Hover> LineScene::hoverStage(std::optional<QPointF> position) {
    const LinePen pen = tools_.pen();
    const PointerView view = pointerView();
    const bool choosesLine = pen >= LinePen::Parallel && !tools_.current();
    const bool aims = tools_.isBoard() && pen != LinePen::Move && !choosesLine;
    std::optional<LinePart> part = position && !aims ? partAt(tools_, view, *position) : std::nullopt;
    if (part && choosesLine)
        part->which = LinePart::Which::Whole;
    if (std::exchange(hovered_, part) != part || aims)
        update();
    aim_.reset();
    if (position && aims)
        aim_ = snapNear(*position);
    if (part)
        return choosesLine ? Hover{Qt::PointingHandCursor} : hoverOver(*part);
    if (!position || !view.viewport.screen.contains(*position) ||
        (pen == LinePen::Move && !tools_.isEditor()))
        return std::nullopt;
    if (pen == LinePen::Move || tools_.isBoard())
        return Hover{aims ? Qt::CrossCursor : Qt::ArrowCursor};
    return Hover{Qt::CrossCursor, tools_.isEditor() ? tr("Drag to draw a line") : tr("Drag to draw a wall")};
}

void LineScene::zoomAt(QPointF position, double factor) {
    tools_.setWindow(zoomedBox(tools_.window(), factor, toStage(position)));
}

void LineScene::wheelEvent(QWheelEvent* event) {
    event->setAccepted(tools_.isEditor());
    if (!tools_.isEditor() || drag_)
        return;
    // Two fingers on a touchpad slide the paper; a wheel magnifies it.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier))
        tools_.pan(viewport().offsetOf(event->pixelDelta()));
    else
        zoomAt(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void LineScene::pinch(const Pinch& fingers) {
    // The first finger has already begun to draw.
    cancelDrag();
    if (fingers.state() != Qt::GestureUpdated || fingers.before.isNull() || fingers.now.isNull())
        return;
    tools_.pan(viewport().offsetOf(fingers.now.center() - fingers.before.center()));
    zoomAt(mapFromGlobal(fingers.now.center()), fingers.now.length() / fingers.before.length());
}

bool LineScene::takeKey(const QKeyEvent& event) {
    const bool endsDrag = drag_ && event.key() == Qt::Key_Escape;
    if (event.type() == QEvent::ShortcutOverride)
        return endsDrag || lineKeys_.claims(event);
    if (endsDrag)
        cancelDrag();
    else if (!lineKeys_.press(event))
        return false;
    keys().announceFocus();
    update();
    return true;
}

bool LineScene::event(QEvent* event) {
    if (event->type() == QEvent::Gesture && tools_.isEditor()) {
        if (const QGesture* gesture = static_cast<QGestureEvent*>(event)->gesture(Pinch::type())) {
            pinch(*static_cast<const Pinch*>(gesture));
            return true;
        }
    } else if (event->type() == QEvent::NativeGesture && tools_.isEditor()) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(gesture->position(), std::exp(gesture->value()));
            return true;
        }
    } else if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        if (takeKey(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::Hide) {
        drag_.reset();
    } else if (event->type() == QEvent::FocusIn) {
        // A line may have been typed or chosen meanwhile.
        lineKeys_.followCurrent();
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
