#include "ui/paint/stage/verdict_painting.h"

#include "ui/paint/canvas/typeset.h"
#include "ui/session/lines/line_words.h"
#include "ui/session/lines/plane.h"

namespace motionlab {
namespace {

constexpr int verdictPriority = 8;

// The point itself, or a place at the edge of the view with an arrowhead that points to it.
Vec2 pointAt(Canvas& canvas, Vec2 point, const QColor& colour) {
    const Viewport& view = canvas.viewport();
    if (view.screen.contains(canvas.map(point)))
        return point;
    const Vec2 middle = view.toStage(view.screen.center());
    const Vec2 away = point - middle;
    const Vec2 room = view.visible().size / 2 - Vec2{1, 1} * canvas.onStage(14);
    const Vec2 edge = middle + away / std::max(std::abs(away.x) / room.x, std::abs(away.y) / room.y);
    paintChevron(canvas, canvas.map(edge), edge - middle, colour);
    return edge;
}

Vec2 upwards(const Canvas& canvas) {
    return canvas.viewport().mirrored({0, -1});
}

void paintMiss(Canvas& canvas, const PairReading& reading, const Solution& solution,
               std::array<Tint, 2> tints) {
    const Vec2 point = solution.point.value();
    if (!std::isfinite(point.x) || !std::isfinite(point.y))
        return;
    QStringList failures;
    const auto extend = [&](int place, const QString& parameter, const ExactNumber& value, Range range) {
        if (passes(range))
            return;
        const Line& line = reading.line(place);
        canvas.line(range == Range::BeforeStart ? line.a : line.b, point,
                    {canvas.tint(tints[place]), 0.9, true});
        if (reading.manner.testsRanges())
            failures << LineWords::rangeTest(parameter + " = " + maths::decimal(value), line.kind, range);
    };
    extend(0, "s", solution.s, solution.sRange);
    extend(1, "t", solution.t, solution.tRange);

    const QColor colour = canvas.tint(Tint::Warning);
    const Vec2 at = pointAt(canvas, point, colour);
    if (at == point)
        canvas.dot(at, colour, 7, true);
    labelLines(canvas, {failures.join(u'\n'), at, colour, upwards(canvas), 14 * canvas.unit(), 1.05, true,
                        verdictPriority});
}

void paintParallel(Canvas& canvas, const PairReading& reading, std::array<Tint, 2> tints) {
    const Line& first = reading.line(0);
    const Line& second = reading.line(1);
    const QColor colour = canvas.tint(Tint::Ink);
    // On a board they would run through the rest of the figure.
    for (int place = 0; !reading.manner.isBoard && place < (reading.working.collinear ? 1 : 2); ++place)
        canvas.line(reading.line(place).a, reading.line(place).b, {canvas.tint(tints[place]), 0.6, true},
                    LineKind::Line);
    if (reading.working.collinear) {
        const Vec2 gapEnd = nearestOn(second, nearestOn(first, second.a));
        const Vec2 gapStart = nearestOn(first, gapEnd);
        labelLines(canvas, {QCoreApplication::translate("LineWords", "gap"), (gapStart + gapEnd) / 2, colour,
                            perpendicular(first.a - first.b), 8 * canvas.unit(), 1, true, verdictPriority});
        return;
    }
    // Lines that are kept parallel have arrowheads to say so.
    if (detailOf(first).ends[1].tie.from >= 0 || detailOf(second).ends[1].tie.from >= 0)
        return;
    // Two equal rungs, like those of a ladder.
    for (const double share : {0.3, 0.7}) {
        const Vec2 from = first.a + (first.b - first.a) * share;
        const Vec2 to = nearestOn({second.a, second.b, LineKind::Line}, from);
        canvas.line(from, to, {canvas.tint(Tint::Muted), 0.6});
        if (share > 0.5 && !reading.manner.algebra && reading.manner.taught >= Taught::Area)
            labelLines(canvas, {"d × e = 0", (from + to) / 2, colour, first.b - first.a, 6 * canvas.unit(),
                                1.05, true, verdictPriority});
    }
}

void paintOverlap(Canvas& canvas, const PairReading& reading) {
    const QColor colour = canvas.tint(meetingTint);
    const Line& first = reading.line(0);
    const Line part = sharedPart(first, reading.working.result);
    canvas.line(part.a, part.b, {withAlpha(colour, 0.25), 9}, part.kind);
    canvas.line(part.a, part.b, {colour, 2.4}, part.kind);
    for (const std::optional<ExactPoint>& end : {reading.meeting.point, reading.meeting.end}) {
        if (end)
            labelLines(canvas, {reading.textOf(*end), end->value(), colour, perpendicular(first.a - first.b),
                                16 * canvas.unit(), 1.05, true, verdictPriority});
    }
}

} // namespace

void paintMeeting(Canvas& canvas, Vec2 point, const QString& text, bool isRinged) {
    const QColor colour = canvas.tint(meetingTint);
    const Vec2 at = pointAt(canvas, point, colour);
    if (at == point) {
        // A touch is under an end's handle, so its mark goes round that.
        canvas.circle(at, canvas.onStage(isRinged ? 17 : 14), {colour, isRinged ? 1.2 : 0, false, 0.2});
        canvas.dot(at, colour, 7);
    }
    labelLines(canvas, {text, at, colour, upwards(canvas), 18 * canvas.unit(), 1.05, true, verdictPriority});
}

void paintVerdictCard(Canvas& canvas, const QString& verdict) {
    const QRectF screen = canvas.viewport().screen;
    const double pad = 12 * canvas.unit();
    const Typeset text(verdict, canvas.font(1.15, true), canvas.palette(), canvas.tint(Tint::Ink),
                       screen.width() - 4 * pad);
    QRectF card({}, text.size() + QSizeF(2 * pad, pad));
    card.moveBottomRight(screen.bottomRight() - QPointF(pad, pad) * 0.7);
    canvas.card(card);
    text.paint(canvas.painter(), card.topLeft() + QPointF(pad, pad / 2));
}

void labelLines(Canvas& canvas, Label label) {
    label.side = canvas.viewport().mirrored(label.side);
    label.isMaths = std::ranges::any_of(label.text, maths::isCode);
    canvas.label(std::move(label));
}

void paintChevron(Canvas& canvas, QPointF tip, Vec2 direction, const QColor& colour) {
    const Vec2 back = normalize(canvas.viewport().mirrored(direction)) * (-10 * canvas.unit());
    const QPointF base = tip + toPoint(back);
    const QPointF wing = toPoint(perpendicular(back) * 0.7);
    canvas.painter().setPen(canvas.pen({colour, 1.3}));
    canvas.painter().drawPolyline(QPolygonF({base + wing, tip, base - wing}));
}

void paintVerdict(Canvas& canvas, const PairReading& reading, std::array<Tint, 2> tints) {
    const ExactIntersection& meeting = reading.meeting;
    if (meeting.verdict == Verdict::Overlap)
        paintOverlap(canvas, reading);
    else if (meeting.verdict == Verdict::Parallel)
        paintParallel(canvas, reading, tints);
    else if (meeting.point)
        paintMeeting(canvas, meeting.point->value(), reading.textOf(*meeting.point),
                     meeting.verdict == Verdict::Touch);
    else if (meeting.verdict == Verdict::None && reading.working.solution)
        paintMiss(canvas, reading, *reading.working.solution, tints);
}

} // namespace motionlab
