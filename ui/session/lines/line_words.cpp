#include "ui/session/lines/line_words.h"

#include "core/math/construction.h"
#include "ui/session/tables/line_row.h"
#include "ui/session/text/language.h"

#include <QStringList>

namespace motionlab {

namespace {

QString shortName(const std::string& name) {
    constexpr int longest = 24;
    const QString given = maths::literal(toQString(name).simplified());
    return given.size() > longest ? given.left(longest - 1) + u'…' : given;
}

} // namespace

QString LineWords::name(const Lines& lines, int index) {
    const auto& [start, end] = detailOf(lines[index]).ends;
    const bool goesByEnds = lines[index].name.empty() && !start.name.empty() && !end.name.empty();
    const QString given = shortName(!goesByEnds              ? lines[index].name
                                    : start.name == end.name ? start.name
                                                             : start.name + end.name);
    return given.isEmpty() ? QString::number(index + 1) : given;
}

QString LineWords::name(const Lines& lines, EndOf end) {
    const QString given = shortName(pointOf(lines, end).name);
    return !given.isEmpty()
               ? given
               : (end.end == 0 ? tr("the start of %1") : tr("the end of %1")).arg(name(lines, end.line));
}

QString LineWords::kind(LineKind kind) {
    if (kind == LineKind::Segment)
        return tr("Segment");
    return kind == LineKind::Ray ? tr("Ray") : tr("Line");
}

QString LineWords::given(const Line& line, int end) {
    const ExactPoint point = exactEnd(line, end);
    if (fractionsOf(line, end))
        return maths::point(point.written());
    return maths::point(typedNumber(point.x), typedNumber(point.y)).replace(u'-', u'−');
}

QString LineWords::tie(const Lines& lines, const Tie& tie) {
    const QString line = name(lines, tie.line);
    if (tie.kind == Tie::Kind::Midpoint)
        return tr("the midpoint of %1").arg(line);
    const QString carrier = tie.kind == Tie::Kind::Parallel        ? tr("the parallel to %1").arg(line)
                            : tie.kind == Tie::Kind::Perpendicular ? tr("the perpendicular to %1").arg(line)
                                                                   : line;
    return tie.other < 0 ? carrier : tr("the crossing of %1 and %2").arg(carrier, name(lines, tie.other));
}

QString LineWords::absence(const Lines& lines, EndOf end) {
    const LineEnd& point = pointOf(lines, end);
    const auto because = [&](const QString& cause) {
        return tr("No %1 for now: %2")
            .arg(point.name.empty() ? name(lines, end.line) : name(lines, end), cause);
    };
    const auto verdict = [&](Verdict why) {
        return because(
            summary(why, lines, {point.tie.from >= 0 ? point.tie.from : point.tie.line, point.tie.other}));
    };
    switch (point.absence) {
    case Absence::Parallel: return verdict(Verdict::Parallel);
    case Absence::Overlap: return verdict(Verdict::Overlap);
    case Absence::Miss: return verdict(Verdict::None);
    case Absence::NoDirection:
        return because(
            tr("%1 has no direction")
                .arg(name(lines, isPoint(lines[point.tie.line]) ? point.tie.line : point.tie.other)));
    case Absence::Parent: return because(tr("it depends on a point that does not exist"));
    case Absence::TooLong:
        return because(tr("its fractions would have more than %1 digits").arg(mostExactDigits));
    case Absence::TooFar: return because(tr("it would be too far away"));
    case Absence::None: break;
    }
    return {};
}

QString LineWords::rangeTest(const QString& parameter, LineKind kind, Range range) {
    if (!passes(range))
        return parameter + (range == Range::BeforeStart ? " < 0" : " > 1");
    if (kind == LineKind::Line)
        return tr("any %1").arg(parameter);
    return QString(kind == LineKind::Segment ? "0 ≤ %1 ≤ 1" : "0 ≤ %1").arg(parameter);
}

QString LineWords::summary(Verdict verdict, const Lines& lines, std::array<int, 2> pair) {
    const auto named = [&](const QString& text) {
        return text.arg(name(lines, pair[0]), name(lines, pair[1]));
    };
    switch (verdict) {
    case Verdict::Cross: return named(tr("%1 and %2 cross"));
    case Verdict::Touch: return named(tr("%1 and %2 touch"));
    case Verdict::Overlap: return named(tr("%1 and %2 overlap"));
    case Verdict::Parallel: return named(tr("%1 and %2 are parallel"));
    case Verdict::None: return named(tr("%1 and %2 miss"));
    case Verdict::Undefined: break;
    }
    const int undefined = pair[isUndefined(lines[pair[0]]) ? 0 : 1];
    return (isAbsent(lines[undefined]) ? tr("%1 does not exist for now") : tr("%1 has no direction"))
        .arg(name(lines, undefined));
}

QString LineWords::headline(const PairReading& reading) {
    const auto point = [&] { return reading.textOf(reading.meeting.point.value_or(ExactPoint())); };
    switch (reading.meeting.verdict) {
    case Verdict::Cross: return tr("They cross at %1").arg(point());
    case Verdict::Touch: return tr("They touch at %1").arg(point());
    case Verdict::Overlap: return tr("They overlap");
    case Verdict::Parallel: return tr("They are parallel");
    case Verdict::None: return tr("They miss");
    case Verdict::Undefined: break;
    }
    return isAbsent(reading.line(0)) || isAbsent(reading.line(1))
               ? summary(Verdict::Undefined, reading.lines, reading.pair)
               : tr("No direction");
}

QString LineWords::reason(const PairReading& reading) {
    const auto& [lines, pair, manner, working, meeting] = reading;
    const QString first = name(lines, pair[0]);
    const QString second = name(lines, pair[1]);
    const bool firstIsPoint = isPoint(reading.line(0));
    switch (meeting.verdict) {
    case Verdict::Cross: return tr("The point is on both %1 and %2.").arg(first, second);
    case Verdict::Touch: return touchReason(reading);
    case Verdict::Overlap: return overlapReason(reading);
    case Verdict::Parallel:
        return working.collinear
                   ? tr("They lie on one straight line, but with a gap between them.")
                   : tr("%1 and %2 stay the same distance apart, however far they go.").arg(first, second);
    case Verdict::None:
        if (working.solution)
            return missReason(reading, *working.solution);
        return tr("%1 has no length. It is a single point, which is not on %2.")
            .arg(firstIsPoint ? first : second, firstIsPoint ? second : first);
    case Verdict::Undefined: break;
    }
    for (const EndOf end : {EndOf{pair[0], 0}, {pair[0], 1}, {pair[1], 0}, {pair[1], 1}}) {
        if (pointOf(lines, end).absence != Absence::None)
            return absence(lines, end);
    }
    return tr("A ray or line needs two different points. Move one of those of %1.")
        .arg(isUndefined(reading.line(0)) ? first : second);
}

QString LineWords::touchReason(const PairReading& reading) {
    const auto endsThere = [&](int place) {
        const Line& line = reading.line(place);
        return (line.kind != LineKind::Line && exactEnd(line, 0) == reading.meeting.point) ||
               (line.kind == LineKind::Segment && exactEnd(line, 1) == reading.meeting.point);
    };
    const auto nameAt = [&](int place) { return name(reading.lines, reading.pair[place]); };
    if (endsThere(0) && endsThere(1))
        return tr("The only common point of %1 and %2 is an end of both.").arg(nameAt(0), nameAt(1));
    const int ending = endsThere(0) ? 0 : 1;
    return tr("An end of %1 is exactly on %2.").arg(nameAt(ending), nameAt(1 - ending));
}

QString LineWords::overlapReason(const PairReading& reading) {
    const ExactIntersection& overlap = reading.meeting;
    if (overlap.point && overlap.end)
        return tr("They share every point from %1 to %2.")
            .arg(reading.textOf(*overlap.point), reading.textOf(*overlap.end));
    if (const std::optional<ExactPoint> from = overlap.point ? overlap.point : overlap.end)
        return tr("They share every point from %1 on, without end.").arg(reading.textOf(*from));
    return tr("They are the same line, and share every point.");
}

QString LineWords::missReason(const PairReading& reading, const Solution& solution) {
    QString text =
        tr("Extended, they would meet at %1.").arg(maths::point(solution.point, reading.manner.form()));
    for (const int place : {0, 1}) {
        const Range range = place == 0 ? solution.sRange : solution.tRange;
        if (!passes(range))
            text = (range == Range::BeforeStart ? tr("%1 That is before the start of %2.")
                                                : tr("%1 That is past the end of %2."))
                       .arg(text, name(reading.lines, reading.pair[place]));
    }
    return text;
}

QString LineWords::summary(const Concurrence& concurrence) {
    if (concurrence.gap.sign() != 0)
        return tr("Three lines miss one point by %1")
            .arg(maths::number(concurrence.gap.written(), maths::Form::Ratio));
    return concurrence.lines.size() == 3
               ? tr("Three lines meet in exactly one point")
               : tr("%1 lines meet in exactly one point").arg(concurrence.lines.size());
}

QString LineWords::sentence(const Concurrence& concurrence, const Lines& lines, Manner manner) {
    QStringList names;
    Line point;
    placeEnd(point, 0, concurrence.point);
    placeEnd(point, 1, concurrence.point);
    bool reaches = true;
    for (const int index : concurrence.lines) {
        names << name(lines, index);
        reaches = reaches && meets(intersect(lines[index], point).verdict);
    }
    if (concurrence.gap.sign() != 0)
        return tr("%3 misses the crossing of %1 and %2 by %4 in %5.")
            .arg(names[0], names[1], names[2], maths::number(concurrence.gap.written(), maths::Form::Ratio),
                 maths::variable(concurrence.isAlongX ? "x" : "y"));
    const QString last = names.takeLast();
    return (reaches ? tr("%1 and %2 meet in exactly one point, %3.")
                    : tr("Extended, %1 and %2 meet in exactly one point, %3."))
        .arg(names.join(tr(", ")), last, maths::point(concurrence.point.written(), manner.form()));
}

} // namespace motionlab
