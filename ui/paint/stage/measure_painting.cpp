#include "ui/paint/stage/figure_painting.h"
#include "ui/paint/stage/verdict_painting.h"
#include "ui/session/lines/line_words.h"
#include "ui/session/lines/plane.h"

namespace motionlab {
namespace {

constexpr Tint measureTint = Tint::Force;

// On the side that faces away from the rest of the figure.
void paintLength(Canvas& canvas, const Line& line, const QString& name, Vec2 centre) {
    const QString size = maths::lengthOf(exactDirection(line));
    const Vec2 middle = (line.a + line.b) / 2;
    const Vec2 across = perpendicular(line.b - line.a);
    labelLines(canvas,
               {name + (size.startsWith(u'≈') ? " " : " = ") + size, middle, canvas.tint(measureTint),
                dot(across, middle - centre) < 0 ? -across : across, 5 * canvas.unit(), 0.95, false, 3});
}

void paintRightAngle(Canvas& canvas, Vec2 corner, Vec2 one, Vec2 other) {
    const Vec2 u = normalize(one) * canvas.onStage(11);
    const Vec2 v = normalize(other) * canvas.onStage(11);
    canvas.polyline(std::array{corner + u, corner + u + v, corner + v}, {canvas.tint(measureTint), 0.7});
}

// The directions in which a line leaves a point of it.
std::vector<ExactPoint> armsAt(Vec2 corner, const Line& line) {
    std::vector<ExactPoint> arms;
    for (const int towards : {1, 0}) {
        if (!hasEnd(line, towards) || endOf(line, towards) != corner)
            arms.push_back(exactEnd(line, towards) - exactEnd(line, 1 - towards));
    }
    return arms;
}

void paintAngle(Canvas& canvas, Vec2 corner, const ExactPoint& one, const ExactPoint& other) {
    const Vec2 u = normalize(one.value());
    const Vec2 v = normalize(other.value());
    const double turn = std::atan2(cross(u, v), dot(u, v));
    const double radius = canvas.onStage(std::clamp(22 / std::abs(turn), 22.0, 44.0));
    const auto along = [&](double share) {
        return u * std::cos(turn * share) + perpendicular(u) * std::sin(turn * share);
    };
    const Fraction cosine = dot(one, other);
    if (cosine.sign() == 0) {
        paintRightAngle(canvas, corner, u, v);
    } else {
        constexpr int pieces = 24;
        std::vector<Vec2> wedge{corner};
        for (int i = 0; i <= pieces; ++i)
            wedge.push_back(corner + along(1.0 * i / pieces) * radius);
        canvas.polygon(wedge, {canvas.tint(measureTint), 0, false, 0.15});
        canvas.polyline(std::span(wedge).subspan(1), {canvas.tint(measureTint), 0.7});
    }
    // Between points with rational coordinates, only multiples of 45° are a rational number of degrees.
    const bool isExact = cosine.sign() == 0 || abs(cosine) == abs(cross(one, other));
    const QString text =
        QString(isExact ? "%1°" : "≈%1°").arg(degrees(std::abs(turn)), 0, 'f', isExact ? 0 : 1);
    // Far enough out for a narrow angle to hold it.
    const double out = std::clamp(20 / std::sin(std::abs(turn) / 2), radius / canvas.onStage(1) + 24, 110.0);
    labelLines(
        canvas,
        {text, corner + along(0.5) * canvas.onStage(out), canvas.tint(measureTint), {}, 0, 0.9, true, 11});
}

// A right angle, or an arrowhead on each of two parallels. A side that is too short to be met is extended.
void paintTieSigns(Canvas& canvas, const Lines& lines, int index) {
    const Line& line = lines[index];
    const Tie& tie = detailOf(line).ends[1].tie;
    if (tie.from != index || isUndefined(line) || line.a == line.b)
        return;
    const Line& base = lines[tie.line];
    const auto extend = [&](const Line& side, Vec2 to) {
        if (length(nearestOn(side, to) - to) > canvas.onStage(1))
            canvas.line(nearestOn(side, to), to, {canvas.tint(Tint::Muted), 0.6, true});
    };
    if (tie.other >= 0)
        extend(lines[tie.other], line.b);
    if (tie.kind == Tie::Kind::Parallel) {
        for (const Line* each : {&line, &base}) {
            if (const std::optional<QLineF> shown = canvas.viewport().clip(each->a, each->b, each->kind))
                paintChevron(canvas, shown->pointAt(0.42), base.b - base.a, canvas.tint(measureTint));
        }
    } else if (const Vec2 foot = nearestOn({base.a, base.b, LineKind::Line}, line.a);
               length(nearestOn(line, foot) - foot) < canvas.onStage(1)) {
        if (tie.other != tie.line)
            extend(base, foot);
        const auto away = [&](const Line& of) {
            return (length(of.a - foot) > length(of.b - foot) ? of.a : of.b) - foot;
        };
        paintRightAngle(canvas, foot, length(line.a - foot) > canvas.onStage(1) ? line.a - foot : away(line),
                        away(base));
    }
}

} // namespace

void paintMeasures(Canvas& canvas, const LineEditing& editing, const std::vector<int>& which) {
    const Lines& lines = editing.lines;
    Vec2 centre;
    for (const int index : which)
        centre += (lines[index].a + lines[index].b) / (2.0 * static_cast<double>(which.size()));
    for (const int index : which) {
        const Line& line = lines[index];
        if (hasMark(line, LineMark::Length) && line.kind == LineKind::Segment && !isAbsent(line) &&
            !isPoint(line))
            paintLength(canvas, line, LineWords::name(lines, index), centre);
        paintTieSigns(canvas, lines, index);
    }

    int angles = 0;
    constexpr int mostAngles = 60;
    for (const auto& [first, second, meeting] : editing.crossings) {
        const bool isMeasured =
            hasMark(lines[first], LineMark::Angles) && hasMark(lines[second], LineMark::Angles);
        if (!isMeasured || !meeting.point || meeting.verdict == Verdict::Overlap ||
            lines[first].a == lines[first].b || lines[second].a == lines[second].b || ++angles > mostAngles)
            continue;
        // Where a line goes through, there are two angles side by side.
        std::array arms{armsAt(*meeting.point, lines[first]), armsAt(*meeting.point, lines[second])};
        if (arms[0].size() > arms[1].size())
            std::swap(arms[0], arms[1]);
        for (const ExactPoint& arm : arms[1]) {
            paintAngle(canvas, *meeting.point, arms[0].front(), arm);
            if (dot(arms[0].front(), arm).sign() == 0)
                break;
        }
    }
}

} // namespace motionlab
