#include "ui/paint/stage/figure_painting.h"
#include "ui/paint/stage/verdict_painting.h"
#include "ui/session/lines/line_words.h"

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

// The directions in which two lines leave their common point. Where there is a choice, the angle is acute.
std::pair<ExactPoint, ExactPoint> armsAt(Vec2 corner, const Line& first, const Line& second) {
    const auto armOf = [corner](const Line& line) {
        return exactDirection(line) * Fraction(hasEnd(line, 1) && line.b == corner ? -1 : 1);
    };
    const auto goesThrough = [corner](const Line& line) {
        return !(hasEnd(line, 0) && line.a == corner) && !(hasEnd(line, 1) && line.b == corner);
    };
    std::pair arms(armOf(first), armOf(second));
    if (dot(arms.first, arms.second).sign() < 0 && (goesThrough(first) || goesThrough(second))) {
        ExactPoint& turned = goesThrough(second) ? arms.second : arms.first;
        turned = turned * Fraction(-1);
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
    labelLines(canvas,
               {text, corner + along(0.5) * radius, canvas.tint(measureTint), along(0.5), 0, 0.95, true, 3});
}

bool isKeptSquareTo(const Lines& lines, int line, int base) {
    const Tie& tie = pointOf(lines, {line, 1}).tie;
    return tie.kind == Tie::Kind::Perpendicular && tie.from == line && tie.line == base;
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
    }

    int angles = 0;
    constexpr int mostAngles = 60;
    for (const auto& [first, second, meeting] : editing.crossings) {
        const bool isMeasured =
            hasMark(lines[first], LineMark::Angles) && hasMark(lines[second], LineMark::Angles);
        const bool isSquare = isKeptSquareTo(lines, first, second) || isKeptSquareTo(lines, second, first);
        if (!(isMeasured || isSquare) || !meeting.point || meeting.verdict == Verdict::Overlap ||
            lines[first].a == lines[first].b || lines[second].a == lines[second].b || ++angles > mostAngles)
            continue;
        const auto [one, other] = armsAt(*meeting.point, lines[first], lines[second]);
        if (isMeasured)
            paintAngle(canvas, *meeting.point, one, other);
        else
            paintRightAngle(canvas, *meeting.point, one.value(), other.value());
    }
}

} // namespace motionlab
