#include "ui/paint/stage/figure_painting.h"

#include "ui/paint/stage/verdict_painting.h"
#include "ui/session/lines/line_words.h"
#include "ui/session/lines/plane.h"

#include <map>

namespace motionlab {
namespace {

// Its name, unless its ends name it, and its equation.
void paintLineName(Canvas& canvas, const LineEditing& editing, int index) {
    const Line& line = editing.lines[index];
    const std::optional<QLineF> shown = canvas.viewport().clip(line.a, line.b, line.kind);
    if (!shown || isUndefined(line) || isPoint(line))
        return;
    const auto& [start, end] = detailOf(line).ends;
    QStringList parts;
    if (!line.name.empty() || (start.name.empty() && end.name.empty()))
        parts << maths::variable(LineWords::name(editing.lines, index));
    if (hasMark(line, LineMark::Equation))
        parts << maths::equation(line);

    // Where it has most room: towards an end, and away from other lines.
    Vec2 at;
    double most = -1;
    for (const double share : {0.82, 0.18, 0.68, 0.32}) {
        const Vec2 tried = canvas.viewport().toStage(shown->pointAt(share));
        double room = std::min({std::abs(tried.x), std::abs(tried.y), canvas.onStage(90)});
        for (int other = 0;
             !parts.isEmpty() && other < std::min<std::ptrdiff_t>(std::ssize(editing.lines), 20); ++other)
            room = other == index ? room
                                  : std::min(room, length(nearestOn(editing.lines[other], tried) - tried));
        if (room > most) {
            most = room;
            at = tried;
        }
    }
    const Vec2 across = perpendicular(line.b - line.a);
    labelLines(canvas, {parts.join(": "), at, canvas.tint(editing.tintOf(canvas, index)),
                        canvas.viewport().mirrored(across).y < 0 ? across : -across, 5 * canvas.unit(), 1.1,
                        true, 4});
}

struct FigurePoint {
    EndOf end;
    bool hasCoordinates = false;
    // The working's p and q.
    QString letter;
};

std::map<std::string, FigurePoint> namedPoints(const Canvas& canvas, const LineEditing& editing,
                                               const std::vector<int>& which) {
    const bool interactive = canvas.look().interactive;
    std::map<std::string, FigurePoint> points;
    for (const int index : which) {
        const Line& line = editing.lines[index];
        const bool inPair = interactive && editing.selection.isInPair(index);
        for (const LinePart part : {LinePart{index, LinePart::Which::Start}, {index, LinePart::Which::End}}) {
            const LineEnd& end = pointOf(editing.lines, part.end());
            if (end.name.empty())
                continue;
            FigurePoint& point = points.try_emplace(end.name, FigurePoint{part.end()}).first->second;
            const bool isWanted =
                inPair || hasMark(line, LineMark::Coordinates) ||
                (interactive && (editing.selection.current == part || editing.hovered == part));
            point.hasCoordinates |= isWanted && (editing.manner.showsAnswers || end.tie.isFree());
            if (inPair && part.end().end == 0 && !editing.manner.algebra && editing.manner.showsAnswers)
                point.letter += index == editing.selection.pair[0] ? " = p" : " = q";
        }
    }
    return points;
}

void paintPoint(Canvas& canvas, const LineEditing& editing, const std::vector<int>& which,
                const FigurePoint& point, const std::vector<Vec2>& answered) {
    const Line& line = editing.lines[point.end.line];
    const Vec2 at = endOf(line, point.end.end);
    const LineEnd& end = pointOf(editing.lines, point.end);
    const QString name = LineWords::name(editing.lines, point.end);
    const bool isAnswer = std::ranges::count(answered, at) > 0;
    const QColor colour = canvas.tint(isAnswer ? meetingTint : Tint::Ink);
    // On the screen, a hollow point is one that is tied.
    canvas.dot(at, colour, 4.5, canvas.look().interactive && !end.tie.isFree() && !isAnswer);
    const QString coordinates =
        end.tie.isFree() ? LineWords::given(line, point.end.end)
                         : maths::point(exactEnd(line, point.end.end).written(),
                                        end.tie.slides() ? maths::Form::Decimal : editing.manner.form());
    labelLines(canvas, {maths::bold(name) + (point.hasCoordinates || isAnswer ? coordinates : QString()) +
                            point.letter,
                        at, colour, clearSideAt(editing.lines, which, at, canvas.onStage(2)),
                        (isAnswer                    ? 14
                         : canvas.look().interactive ? 10
                                                     : 4) *
                            canvas.unit(),
                        1.1, isAnswer, isAnswer ? 9 : 5});
}

// A faint trace stays where it last was, and says why it has gone.
void paintAbsences(Canvas& canvas, const Lines& lines, const std::vector<int>& which) {
    std::set<QString> told;
    for (const int index : which) {
        if (!isAbsent(lines[index]))
            continue;
        canvas.line(lines[index].a, lines[index].b, {withAlpha(canvas.tint(Tint::Muted), 0.4), 0.5, true},
                    lines[index].kind);
        for (const EndOf end : {EndOf{index, 0}, EndOf{index, 1}}) {
            const Absence absence = pointOf(lines, end).absence;
            const Viewport& view = canvas.viewport();
            const QPointF pixel = canvas.map(endOf(lines[index], end.end));
            const Vec2 at = view.toStage({std::clamp(pixel.x(), view.screen.left(), view.screen.right()),
                                          std::clamp(pixel.y(), view.screen.top(), view.screen.bottom())});
            if (absence == Absence::None || absence == Absence::Parent ||
                !told.insert(LineWords::absence(lines, end)).second)
                continue;
            canvas.cross(at, canvas.tint(Tint::Warning), 6);
            labelLines(canvas, {LineWords::absence(lines, end),
                                at,
                                canvas.tint(Tint::Warning),
                                {0, 1},
                                10 * canvas.unit(),
                                0.95,
                                true,
                                10});
        }
    }
}

} // namespace

Vec2 clearSideAt(const Lines& lines, const std::vector<int>& which, Vec2 place, double near) {
    std::vector<double> angles;
    for (const int index : which) {
        const Line& line = lines[index];
        if (line.a == line.b || isAbsent(line) || length(nearestOn(line, place) - place) > near)
            continue;
        for (const int towards : {0, 1}) {
            const Vec2 along = endOf(line, towards) - endOf(line, 1 - towards);
            if (!hasEnd(line, towards) || length(endOf(line, towards) - place) > near)
                angles.push_back(std::atan2(along.y, along.x));
        }
    }
    if (angles.empty())
        return {1, 1};
    std::ranges::sort(angles);
    angles.push_back(angles.front() + 2 * std::numbers::pi);
    std::size_t widest = 0;
    for (std::size_t i = 1; i + 1 < angles.size(); ++i) {
        // Opposite angles are equal, and rounding must not make the label jump between them.
        if (angles[i + 1] - angles[i] > angles[widest + 1] - angles[widest] + 1e-6)
            widest = i;
    }
    const double middle = (angles[widest] + angles[widest + 1]) / 2;
    return {std::cos(middle), std::sin(middle)};
}

void paintFigure(Canvas& canvas, const LineEditing& editing, const std::vector<int>& which) {
    const Lines& lines = editing.lines;
    // In a thicket, the search would be long and find nothing.
    if (constexpr std::size_t mostLinesShunned = 30; which.size() <= mostLinesShunned)
        canvas.layout().shunLines();
    for (const int index : which) {
        const Line& line = lines[index];
        if (const auto shown = canvas.viewport().clip(line.a, line.b, line.kind); shown && !isAbsent(line))
            canvas.layout().avoid(*shown);
        paintLineName(canvas, editing, index);
    }
    paintMeasures(canvas, editing, which);
    const PaintedAnswers answers =
        editing.manner.showsAnswers ? paintAnswers(canvas, editing, which) : PaintedAnswers();
    for (const auto& [name, point] : namedPoints(canvas, editing, which)) {
        if (pointOf(lines, point.end).absence == Absence::None)
            paintPoint(canvas, editing, which, point, answers.places);
    }
    for (const int index : which) {
        for (const int end : {0, 1}) {
            if (hasEnd(lines[index], end) && pointOf(lines, {index, end}).name.empty() &&
                !isAbsent(lines[index]))
                canvas.dot(endOf(lines[index], end), canvas.tint(editing.tintOf(canvas, index)), 4);
        }
    }
    if (canvas.look().interactive)
        paintAbsences(canvas, lines, which);
    if (!answers.summary.isEmpty())
        paintVerdictCard(canvas, answers.summary);
}

} // namespace motionlab
