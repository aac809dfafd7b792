#include "ui/widgets/lines/line_scene.h"

#include "ui/paint/canvas/grid.h"
#include "ui/paint/canvas/hint.h"
#include "ui/paint/stage/verdict_painting.h"
#include "ui/session/lines/line_words.h"

namespace motionlab {
namespace {

constexpr int mostSpokenLines = 100;

} // namespace

LineScene::LineScene(Player& player, LineTools& tools, QWidget* parent)
    : Scene(player, parent), tools_(tools) {
    setAcceptDrops(true);
    // A drag with the right button moves the view, so the menu waits for the release.
    setContextMenuPolicy(Qt::PreventContextMenu);
    grabGesture(Qt::PinchGesture);
    connect(&tools, &LineTools::changed, this, [this] {
        followCurrent();
        update();
    });
    connect(&tools.finder(), &CrossingFinder::changed, this, [this] { update(); });
    connect(&player, &Player::opened, this, [this] {
        drag_.reset();
        hovered_.reset();
    });
}

Viewport LineScene::viewportIn(const QRectF& target) const {
    if (!tools_.isEditor())
        return Scene::viewportIn(target);
    // A goal that is met in mid-drag can resize the stage, and the paper must not slip under the hand.
    if (drag_ && drag_->kind() != LineDrag::Kind::Pan && target == QRectF(rect()))
        return {target, drag_->viewport().corner, drag_->viewport().scale};
    return Viewport::fill(tools_.window(), target);
}

void LineScene::paintUnder(Canvas& canvas) const {
    if (!tools_.isEditor())
        return;
    // A picture for a file cannot be repainted when the search ends.
    if (!canvas.look().interactive)
        tools_.finder().waitUntilDone();
    paintGrid(canvas);
    painter_.paint(canvas, tools_);
}

void LineScene::paintOver(Canvas& canvas) const {
    std::vector<int> detailed;
    if (tools_.isEditor()) {
        detailed = painter_.detailed();
        for (const int index : detailed)
            paintLineMarks(canvas, index);
        if (tools_.hasPair())
            paintVerdict(canvas, tools_.lines(), tools_.pair());
    } else {
        paintWalls(canvas, *player().machine().lines(), tools_);
        for (int i = 0; canvas.look().interactive && i < std::ssize(tools_.lines()); ++i) {
            if (tools_.lines().size() <= mostDetailedLines ||
                (tools_.current() && tools_.current()->line == i))
                detailed.push_back(i);
        }
    }
    if (canvas.look().interactive && hovered_ && hovered_->line < std::ssize(tools_.lines())) {
        std::erase(detailed, hovered_->line);
        detailed.push_back(hovered_->line);
    }
    for (const int index : detailed)
        paintHandles(canvas, index);
    if (canvas.look().interactive)
        paintGesture(canvas);
}

QColor LineScene::colourOf(const Canvas& canvas, int line) const {
    if (!tools_.isEditor())
        return canvas.tint(Tint::Wall);
    const std::array<int, 2>& pair = tools_.pair();
    return canvas.tint(line == pair[0] ? pairTints[0] : line == pair[1] ? pairTints[1] : Tint::Muted);
}

// The name, and arrowheads where a line goes on beyond the view.
void LineScene::paintLineMarks(Canvas& canvas, int index) const {
    const Line& line = tools_.lines()[index];
    const QColor colour = colourOf(canvas, index);
    const bool inPair = index == tools_.pair()[0] || index == tools_.pair()[1];
    const Vec2 along = line.b - line.a;
    const std::optional<QLineF> shown = canvas.viewport().clip(line.a, line.b, line.kind);
    const std::optional<QLineF> given = canvas.viewport().clip(line.a, line.b);
    if (!shown)
        return;
    canvas.layout().avoid(*shown);
    if (line.kind != LineKind::Segment && along != Vec2{}) {
        const QPointF inset = toPoint(normalize(along) * (4 * canvas.unit()));
        paintChevron(canvas, shown->p2() - inset, along, colour);
        if (line.kind == LineKind::Line)
            paintChevron(canvas, shown->p1() + inset, -along, colour);
    }
    const Vec2 at = canvas.viewport().toStage(given.value_or(*shown).pointAt(0.15));
    const Vec2 above = perpendicular(along.x > 0 ? -along : along);
    canvas.label({LineWords::name(tools_.lines(), index), at, colour, above, 6 * canvas.unit(),
                  inPair ? 1.25 : 1, true, inPair ? 6 : -1});
}

void LineScene::paintHandles(Canvas& canvas, int index) const {
    const Line& line = tools_.lines()[index];
    const QColor colour = colourOf(canvas, index);
    const bool inPair = tools_.isEditor() && (index == tools_.pair()[0] || index == tools_.pair()[1]);
    const bool interactive = canvas.look().interactive;
    const bool hovered = interactive && hovered_ && hovered_->line == index;
    if (hovered && hovered_->which == LinePart::Which::Whole && !drag_)
        canvas.line(line.a, line.b, {withAlpha(colour, 0.18), 6}, line.kind);

    // The verdict labels these points itself.
    const Intersection shared = inPair && tools_.hasPair() ? intersect(tools_.lines()[tools_.pair()[0]],
                                                                       tools_.lines()[tools_.pair()[1]])
                                                           : Intersection{};
    for (const LinePart::Which which : {LinePart::Which::Start, LinePart::Which::End}) {
        const bool start = which == LinePart::Which::Start;
        const Vec2 at = start ? line.a : line.b;
        if (!canvas.viewport().screen.adjusted(-20, -20, 20, 20).contains(canvas.map(at)))
            continue;
        const LinePart part{index, which};
        const bool current = interactive && tools_.current() == part;
        const bool held = current && drag_;
        const bool pointedAt = hovered && hovered_ == part;
        if (interactive && (inPair || hovered || tools_.isSelected(index)))
            canvas.grip(at, colour,
                        held        ? GripState::Held
                        : pointedAt ? GripState::Hovered
                                    : GripState::Idle);
        else
            canvas.dot(at, colour, 5, interactive);
        // The pair's starts are the p and q of the working.
        const QString letter = inPair && start ? (index == tools_.pair()[0] ? "p " : "q ") : "";
        const bool numbered = inPair || held || pointedAt || (current && byKeyboard_);
        if (numbered && at != shared.point && at != shared.end)
            canvas.label({letter + LineWords::point(at), at, colour,
                          start ? line.a - line.b : line.b - line.a, 15 * canvas.unit(), 0.9, false,
                          held ? 7 : 1});
    }
}

void LineScene::paintGesture(Canvas& canvas) const {
    if (const std::optional<LinePart>& part = tools_.current();
        part && byKeyboard_ && hasFocus() && focusedStop()) {
        canvas.focusRing(placeOf(tools_.lines()[part->line], part->which));
        const QRectF& screen = canvas.viewport().screen;
        paintHint(canvas,
                  tr("Arrow keys move it · Shift: finely · Tab: next · [ ]: other lines · N: new line"),
                  {screen.center().x(), screen.top()}, {0, 1}, 6 * canvas.unit());
    }
    if (!drag_ || !drag_->hasMoved() || !drag_->isCurrent())
        return;
    const QColor accent = canvas.palette().accent;
    if (drag_->kind() == LineDrag::Kind::Box) {
        canvas.painter().setPen(canvas.pen({accent, 0.6, true}));
        canvas.painter().setBrush(withAlpha(accent, 0.1));
        canvas.painter().drawRect(drag_->box());
    }
    const std::optional<Snap>& snap = drag_->snap();
    if (!snap || snap->line < 0)
        return;
    canvas.circle(snap->point, canvas.onStage(23), {accent, 0.7, true});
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
            return focusedStop().has_value() && current == LinePart{index, which};
        };
        const QString start = LineWords::point(line.a);
        const QString end = LineWords::point(line.b);
        found.push_back({tr("Start of %1").arg(name), start, line.a, focused(LinePart::Which::Start)});
        found.push_back({tr("End of %1").arg(name), end, line.b, focused(LinePart::Which::End)});
        found.push_back({name, tr("from %1 to %2").arg(start, end), (line.a + line.b) / 2,
                         focused(LinePart::Which::Whole)});
    };
    for (int i = 0; i < std::min<std::ptrdiff_t>(std::ssize(lines), mostSpokenLines); ++i)
        describeLine(i);
    if (current && current->line >= mostSpokenLines)
        describeLine(current->line);
    if (tools_.isEditor() && tools_.hasPair()) {
        const Line& first = lines[tools_.pair()[0]];
        const Working working = workOut(first, lines[tools_.pair()[1]]);
        found.push_back(
            {tr("Verdict"), LineWords::headline(working), working.result.point.value_or(first.a)});
    }
    return found;
}

} // namespace motionlab
