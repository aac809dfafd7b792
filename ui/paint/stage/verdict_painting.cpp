#include "ui/paint/stage/verdict_painting.h"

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

void paintMeeting(Canvas& canvas, Vec2 point, const QString& text, bool touches) {
    const QColor colour = canvas.tint(meetingTint);
    const Vec2 at = pointAt(canvas, point, colour);
    if (at == point) {
        // A touch is under an end's handle, so its mark goes round that.
        canvas.circle(at, canvas.onStage(touches ? 17 : 14), {colour, touches ? 1.2 : 0, false, 0.2});
        canvas.dot(at, colour, 7);
    }
    canvas.label({text, at, colour, {0, -1}, 18 * canvas.unit(), 1.05, true, verdictPriority});
}

void paintMiss(Canvas& canvas, const Solution& solution, const Line& first, const Line& second) {
    const Vec2 point = solution.point.value();
    if (!std::isfinite(point.x) || !std::isfinite(point.y))
        return;
    QStringList failures;
    const auto extend = [&](const Line& line, Tint tint, const QString& parameter, const ExactNumber& value,
                            Range range) {
        if (passes(range))
            return;
        canvas.line(range == Range::BeforeStart ? line.a : line.b, point, {canvas.tint(tint), 0.9, true});
        failures << LineWords::rangeTest(parameter + " = " + LineWords::number(value), line.kind, range);
    };
    extend(first, pairTints[0], "s", solution.s, solution.sRange);
    extend(second, pairTints[1], "t", solution.t, solution.tRange);
    const QColor colour = canvas.tint(Tint::Warning);
    const Vec2 at = pointAt(canvas, point, colour);
    if (at == point)
        canvas.dot(at, colour, 7, true);
    canvas.label(
        {failures.join(u'\n'), at, colour, {0, -1}, 14 * canvas.unit(), 1.05, true, verdictPriority});
}

void paintParallel(Canvas& canvas, const Line& first, const Line& second, bool collinear) {
    const QColor colour = canvas.tint(Tint::Ink);
    canvas.line(first.a, first.b, {canvas.tint(pairTints[0]), 0.6, true}, LineKind::Line);
    if (collinear) {
        const Vec2 from = nearestOn(first, second.a);
        const Vec2 gapEnd = nearestOn(second, from);
        const Vec2 gapStart = nearestOn(first, gapEnd);
        canvas.label({QCoreApplication::translate("LineWords", "gap"), (gapStart + gapEnd) / 2, colour,
                      perpendicular(first.a - first.b), 8 * canvas.unit(), 1, true, verdictPriority});
        return;
    }
    canvas.line(second.a, second.b, {canvas.tint(pairTints[1]), 0.6, true}, LineKind::Line);
    // Two equal rungs, like those of a ladder.
    for (const double share : {0.3, 0.7}) {
        const Vec2 from = first.a + (first.b - first.a) * share;
        const Vec2 to = nearestOn({second.a, second.b, LineKind::Line}, from);
        canvas.line(from, to, {canvas.tint(Tint::Muted), 0.6});
        if (share > 0.5)
            canvas.label({"d × e = 0", (from + to) / 2, colour, first.b - first.a, 6 * canvas.unit(), 1.05,
                          true, verdictPriority});
    }
}

void paintOverlap(Canvas& canvas, const Line& first, const Intersection& overlap) {
    const QColor colour = canvas.tint(meetingTint);
    const Line part = sharedPart(first, overlap);
    canvas.line(part.a, part.b, {withAlpha(colour, 0.25), 9}, part.kind);
    canvas.line(part.a, part.b, {colour, 2.4}, part.kind);
    for (const std::optional<Vec2>& end : {overlap.point, overlap.end}) {
        if (end)
            canvas.label({LineWords::point(*end), *end, colour, perpendicular(first.a - first.b),
                          16 * canvas.unit(), 1.05, true, verdictPriority});
    }
}

void paintVerdictCard(Canvas& canvas, const QString& verdict) {
    const QFont font = canvas.font(1.15, true);
    const QFontMetricsF metrics(font, canvas.painter().device());
    const QRectF screen = canvas.viewport().screen;
    const double pad = 12 * canvas.unit();
    const QString text = metrics.elidedText(verdict, Qt::ElideLeft, screen.width() - 4 * pad);
    QRectF card(0, 0, metrics.horizontalAdvance(text) + 2 * pad, metrics.height() + pad);
    card.moveBottomRight(screen.bottomRight() - QPointF(pad, pad) * 0.7);
    canvas.card(card);
    canvas.painter().setFont(font);
    canvas.painter().setPen(canvas.tint(Tint::Ink));
    canvas.painter().drawText(card, Qt::AlignCenter, text);
}

} // namespace

void paintChevron(Canvas& canvas, QPointF tip, Vec2 direction, const QColor& colour) {
    const Vec2 back = normalize(direction) * (-10 * canvas.unit());
    const QPointF base = tip + toPoint(back);
    const QPointF wing = toPoint(perpendicular(back) * 0.7);
    canvas.painter().setPen(canvas.pen({colour, 1.3}));
    canvas.painter().drawPolyline(QPolygonF({base + wing, tip, base - wing}));
}

void paintVerdict(Canvas& canvas, const Lines& lines, std::array<int, 2> pair) {
    const Line& first = lines[pair[0]];
    const Line& second = lines[pair[1]];
    const Working working = workOut(first, second);
    const Intersection& result = working.result;
    paintVerdictCard(canvas, LineWords::summary(result.verdict, lines, pair));
    if (result.verdict == Verdict::Overlap)
        paintOverlap(canvas, first, result);
    else if (result.verdict == Verdict::Parallel)
        paintParallel(canvas, first, second, working.collinear);
    else if (result.verdict == Verdict::Touch && result.point)
        paintMeeting(canvas, *result.point, LineWords::point(*result.point), true);
    else if (result.point && working.solution)
        paintMeeting(canvas, *result.point, LineWords::point(working.solution->point), false);
    else if (working.solution)
        paintMiss(canvas, *working.solution, first, second);
}

} // namespace motionlab
