#include "ui/paint/stage/line_painting.h"

#include "core/math/figure_edits.h"
#include "ui/paint/discs/disc_painter.h"
#include "ui/paint/stage/figure_painting.h"
#include "ui/paint/stage/verdict_painting.h"
#include "ui/session/lines/line_words.h"
#include "ui/session/lines/plane.h"

namespace motionlab {
namespace {

// Up to this many lines in view are painted in full, with handles and names.
constexpr std::size_t mostDetailedLines = 40;
constexpr std::size_t mostConstructedLines = 150;
// Past these, lines become hairlines, and then lose their smooth edges, which cost the most.
constexpr std::size_t mostWideLines = 150;
constexpr std::size_t mostSmoothLines = 20'000;
constexpr std::size_t leastLinesCached = 30;

bool isConstruction(const Lines& lines) {
    return !lines.empty() && lines.front().detail;
}

std::size_t mostDetailedOf(const Lines& lines) {
    return isConstruction(lines) ? mostConstructedLines : mostDetailedLines;
}

// A crowd is paler, so that the pair stands out from it.
QColor inCrowd(const Canvas& canvas, Tint tint, bool crowded) {
    return mixed(canvas.tint(tint), canvas.palette().stage, crowded ? 0.35 : 0);
}

void paintLineSet(Canvas& canvas, const Lines& lines, std::span<const int> which, const QColor& colour,
                  double thickness) {
    QList<QLineF> parts;
    for (const int index : which) {
        const Line& line = lines[index];
        if (isAbsent(line))
            continue;
        if (line.a == line.b && which.size() <= mostWideLines)
            canvas.dot(line.a, colour, 2 * thickness);
        else if (hasMark(line, LineMark::Dashed) && colour.alpha() == 255)
            canvas.line(line.a, line.b, {withAlpha(colour, 0.8), thickness * 0.6, true}, line.kind);
        else if (const auto part = canvas.viewport().clip(line.a, line.b, line.kind))
            parts << *part;
    }
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, which.size() <= mostSmoothLines);
    QPen pen = which.size() <= mostWideLines ? canvas.pen({colour, thickness}) : QPen(colour, 0);
    // Qt paints square ends many times as fast, and those of thin lines are under their dots.
    if (thickness <= 1)
        pen.setCapStyle(Qt::SquareCap);
    painter.setPen(pen);
    painter.drawLines(parts);
    painter.restore();
}

void paintSelectionGlow(Canvas& canvas, const Lines& lines, std::span<const int> selected) {
    if (canvas.look().interactive && selected.size() <= mostWideLines)
        paintLineSet(canvas, lines, selected, withAlpha(canvas.palette().accent, 0.2), 6);
}

// The meetings that involve a live line, or the others.
void paintMeetings(Canvas& canvas, const LineEditing& editing, const std::vector<bool>& live, bool ofLive,
                   bool crowded) {
    if (!editing.manner.showsAnswers)
        return;
    const QColor colour = inCrowd(canvas, meetingTint, crowded && !ofLive);
    const double radius = (!crowded ? (editing.manner.isBoard ? 3 : 4.5)
                           : ofLive ? 2.6
                                    : 1.8) *
                          canvas.unit();
    const QRectF screen = canvas.viewport().screen;
    const Lines& lines = editing.lines;
    std::vector<Disc> discs;
    Lines shared;
    for (const Crossing& crossing : editing.crossings) {
        // Dashed lines are only aids.
        const auto isAid = [&](int line) { return !crowded && hasMark(lines[line], LineMark::Dashed); };
        if ((live[crossing.first] || live[crossing.second]) != ofLive || isAid(crossing.first) ||
            isAid(crossing.second))
            continue;
        const Intersection& meeting = crossing.intersection;
        if (meeting.verdict == Verdict::Overlap) {
            shared.push_back(sharedPart(lines[crossing.first], meeting));
        } else if (meeting.point) {
            const QPointF at = canvas.map(*meeting.point);
            if (screen.contains(at))
                discs.push_back({toVec(at), radius, colour.rgba()});
        }
    }
    paintLineSet(canvas, shared, indicesUpTo(shared.size()), colour, crowded ? 1 : 2.2);
    paintDiscs(canvas.painter(), discs);
}

void paintStill(Canvas& canvas, const LineEditing& editing, const std::vector<bool>& live) {
    const Lines& lines = editing.lines;
    editing.still.inView.clear();
    for (int i = 0; i < std::ssize(lines); ++i) {
        const Line& line = lines[i];
        if (!live[i] && (canvas.viewport().screen.contains(canvas.map(line.a)) ||
                         canvas.viewport().clip(line.a, line.b, line.kind)))
            editing.still.inView.push_back(i);
    }
    const bool crowded = editing.still.inView.size() + editing.selection.lines.size() > mostDetailedOf(lines);
    paintLineSet(canvas, lines, editing.still.inView, inCrowd(canvas, editing.tintOf(canvas, -1), crowded),
                 crowded ? 0.6 : 1);
    paintMeetings(canvas, editing, live, false, crowded);
}

// The name, and arrowheads where a line goes on beyond the view.
void paintLineMarks(Canvas& canvas, const LineEditing& editing, int index) {
    const Line& line = editing.lines[index];
    const QColor colour = canvas.tint(editing.tintOf(canvas, index));
    const bool inPair = editing.selection.isInPair(index);
    const Vec2 along = line.b - line.a;
    const std::optional<QLineF> shown = canvas.viewport().clip(line.a, line.b, line.kind);
    const std::optional<QLineF> given = canvas.viewport().clip(line.a, line.b);
    if (!shown || isAbsent(line))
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
    canvas.label({LineWords::name(editing.lines, index), at, colour, above, 6 * canvas.unit(),
                  inPair ? 1.25 : 1, true, inPair ? 6 : -1});
}

void paintLineEnds(Canvas& canvas, const LineEditing& editing, int index, bool isWall) {
    const Line& line = editing.lines[index];
    const QColor colour = isWall ? canvas.tint(Tint::Wall) : canvas.tint(editing.tintOf(canvas, index));
    const bool inPair = !isWall && editing.selection.isInPair(index);
    const bool interactive = canvas.look().interactive;
    const bool hovered = interactive && editing.hovered && editing.hovered->line == index;
    if (hovered && editing.hovered->which == LinePart::Which::Whole && !editing.dragging)
        canvas.line(line.a, line.b, {withAlpha(colour, 0.18), 6}, line.kind);

    // The verdict labels these points itself.
    const auto [first, second] = editing.selection.pair;
    const Intersection shared = inPair && editing.selection.hasPair()
                                    ? intersect(editing.lines[first], editing.lines[second])
                                    : Intersection{};
    for (const LinePart::Which which : {LinePart::Which::Start, LinePart::Which::End}) {
        const bool start = which == LinePart::Which::Start;
        const Vec2 at = start ? line.a : line.b;
        if (!canvas.viewport().screen.adjusted(-20, -20, 20, 20).contains(canvas.map(at)))
            continue;
        const LinePart part{index, which};
        const bool current = interactive && editing.selection.current == part;
        const bool held = current && editing.dragging;
        const bool pointedAt = hovered && editing.hovered == part;
        const bool isActive = interactive && (inPair || hovered || editing.selection.contains(index));
        const LineEnd& point = detailOf(line).ends[part.end().end];
        // A board's figure has painted its points already, and only those that can move get a handle.
        const bool isHandle = (point.tie.isFree() || point.tie.slides()) &&
                              (line.kind != LineKind::Line || !point.name.empty() || hovered ||
                               editing.selection.contains(index));
        if (editing.manner.isBoard && !(isActive && isHandle))
            continue;
        if (isActive)
            canvas.grip(at, colour,
                        held        ? GripState::Held
                        : pointedAt ? GripState::Hovered
                                    : GripState::Idle);
        else
            canvas.dot(at, colour, 5, interactive);
        // The pair's starts are the p and q of the working.
        const QString letter =
            inPair && start && !editing.manner.algebra ? (index == first ? "p " : "q ") : "";
        const bool numbered =
            (inPair && !editing.manner.isBoard) || held || pointedAt || (current && editing.byKeyboard);
        if (numbered && at != shared.point && at != shared.end &&
            (!editing.manner.isBoard || point.name.empty()))
            labelLines(canvas, {letter + LineWords::given(line, part.end().end), at, colour,
                                start ? line.a - line.b : line.b - line.a, 15 * canvas.unit(), 0.9, false,
                                held ? 7 : 1});
    }
}

// The line under the pointer has its ends too, on top of the others.
void paintEndsOf(Canvas& canvas, const LineEditing& editing, std::vector<int> which, bool areWalls) {
    if (const std::optional<LinePart>& hovered = editing.hovered;
        canvas.look().interactive && hovered && hovered->line < std::ssize(editing.lines)) {
        std::erase(which, hovered->line);
        which.push_back(hovered->line);
    }
    for (const int index : which)
        paintLineEnds(canvas, editing, index, areWalls);
}

} // namespace

Tint LineEditing::tintOf(const Canvas& canvas, int line) const {
    if (line >= 0 && showsPair(canvas) && selection.isInPair(line))
        return pairTints[line == selection.pair[0] ? 0 : 1];
    return manner.isBoard ? Tint::Ink : Tint::Muted;
}

std::vector<int> paintEditorLines(Canvas& canvas, const LineEditing& editing) {
    const Lines& lines = editing.lines;
    const std::span<const int> selected =
        editing.showsPair(canvas) ? editing.selection.lines : std::span<const int>();
    const std::array<int, 2> pair = editing.showsPair(canvas) ? editing.selection.pair : std::array{-1, -1};
    std::vector<bool> live(lines.size());
    for (const int index : selected)
        live[index] = true;
    for (const int index : pair) {
        if (index >= 0)
            live[index] = true;
    }

    StillLines& still = editing.still;
    QPainter& painter = canvas.painter();
    const Viewport& view = canvas.viewport();
    // In a construction, a drag moves lines that are not selected, so a picture of them would not last.
    if (canvas.look().interactive &&
        lines.size() >= (isConstruction(lines) ? mostConstructedLines : leastLinesCached)) {
        const double ratio = painter.device()->devicePixelRatio();
        const StillLines::Key key{view.screen,
                                  view.corner,
                                  view.scale,
                                  canvas.unit(),
                                  ratio,
                                  &canvas.palette(),
                                  editing.selection.stillRevision,
                                  editing.crossingsRevision,
                                  editing.manner};
        if (std::exchange(still.key, key) != key) {
            still.picture = QPixmap((view.screen.size() * ratio).toSize().expandedTo({1, 1}));
            still.picture.setDevicePixelRatio(ratio);
            still.picture.fill(Qt::transparent);
            QPainter into(&still.picture);
            into.setRenderHint(QPainter::Antialiasing);
            into.translate(-view.screen.topLeft());
            Canvas stillCanvas(into, view, canvas.look(), canvas.unit());
            paintStill(stillCanvas, editing, live);
        }
        painter.drawPixmap(view.screen.topLeft(), still.picture);
    } else {
        still = {};
        paintStill(canvas, editing, live);
    }

    const bool crowded = still.inView.size() + selected.size() > mostDetailedOf(lines);
    std::vector<int> detailed = crowded ? std::vector<int>() : still.inView;
    if (selected.size() <= mostDetailedOf(lines))
        detailed.insert(detailed.end(), selected.begin(), selected.end());
    paintSelectionGlow(canvas, lines, selected);
    paintLineSet(canvas, lines, selected,
                 canvas.look().interactive && crowded ? canvas.palette().accent
                                                      : canvas.tint(editing.tintOf(canvas, -1)),
                 1);
    for (const int place : {0, 1}) {
        const int index = pair[place];
        if (index < 0)
            continue;
        paintLineSet(canvas, lines, std::array{index}, canvas.tint(pairTints[place]), 1.6);
        if (std::find(detailed.begin(), detailed.end(), index) == detailed.end())
            detailed.push_back(index);
    }
    paintMeetings(canvas, editing, live, true, crowded);
    return detailed;
}

void paintLineDetails(Canvas& canvas, const LineEditing& editing, const std::vector<int>& detailed) {
    if (editing.manner.isBoard) {
        paintFigure(canvas, editing, detailed);
    } else {
        for (const int index : detailed)
            paintLineMarks(canvas, editing, index);
        if (editing.selection.hasPair()) {
            const PairReading reading(editing.lines, editing.selection.pair, editing.manner);
            paintVerdictCard(canvas,
                             LineWords::summary(reading.meeting.verdict, editing.lines, reading.pair));
            paintVerdict(canvas, reading);
        }
    }
    paintEndsOf(canvas, editing, detailed, false);
}

void paintWalls(Canvas& canvas, const Lines& walls, const LineEditing& editing) {
    // After a rewind the run may have other walls than those being edited, which then show faintly.
    if (canvas.look().interactive && walls != editing.lines)
        paintLineSet(canvas, editing.lines, indicesUpTo(editing.lines.size()),
                     withAlpha(canvas.tint(Tint::Wall), 0.3), 1);
    paintSelectionGlow(canvas, editing.lines, editing.selection.lines);
    paintLineSet(canvas, walls, indicesUpTo(walls.size()), canvas.tint(Tint::Wall), 2);
    if (!canvas.look().interactive)
        return;
    if (editing.lines.size() <= mostDetailedLines)
        paintEndsOf(canvas, editing, indicesUpTo(editing.lines.size()), true);
    else
        paintEndsOf(canvas, editing,
                    editing.selection.current ? std::vector{editing.selection.current->line}
                                              : std::vector<int>(),
                    true);
}

} // namespace motionlab
