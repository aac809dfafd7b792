#include "ui/session/lines/line_words.h"

#include "core/text/numbers.h"
#include "ui/session/text/language.h"

namespace motionlab {

QString LineWords::name(const Lines& lines, int index) {
    constexpr int longest = 24;
    const QString given = toQString(lines[index].name).simplified();
    if (given.isEmpty())
        return QString::number(index + 1);
    return given.size() > longest ? given.left(longest - 1) + u'…' : given;
}

QString LineWords::kind(LineKind kind) {
    if (kind == LineKind::Segment)
        return tr("Segment");
    return kind == LineKind::Ray ? tr("Ray") : tr("Line");
}

QString LineWords::point(Vec2 point) {
    return QString("(%1, %2)").arg(toQString(shortestDecimal(point.x)), toQString(shortestDecimal(point.y)));
}

QString LineWords::number(const ExactNumber& number) {
    constexpr std::size_t mostCharacters = 12;
    if (!number.decimal.empty() && number.decimal.size() <= mostCharacters)
        return toQString(number.decimal);
    if (!std::isfinite(number.value))
        return toQString(number.fraction);
    // A number that only just fails a range test must not look like the limit itself.
    constexpr int mostDigits = 17;
    int digits = 4;
    const auto rounded = [&] { return QString::number(number.value, 'g', digits); };
    while (digits < mostDigits && std::abs(number.value) >= 1e-4 && std::abs(number.value) < 1e12 &&
           (!rounded().contains(u'.') || rounded().contains(u'e')))
        ++digits;
    QString text = rounded();
    const qsizetype exponent = text.indexOf(u'e');
    return text.insert(exponent < 0 ? text.size() : exponent, u'…');
}

QString LineWords::point(const ExactVector& point) {
    return QString("(%1, %2)").arg(number(point.x), number(point.y));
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
    return tr("%1 has no direction").arg(name(lines, pair[isUndefined(lines[pair[0]]) ? 0 : 1]));
}

QString LineWords::headline(const Working& working) {
    switch (working.result.verdict) {
    case Verdict::Cross:
        return tr("They cross at %1").arg(point(working.solution.value_or(Solution{}).point));
    case Verdict::Touch: return tr("They touch at %1").arg(point(working.result.point.value_or(Vec2{})));
    case Verdict::Overlap: return tr("They overlap");
    case Verdict::Parallel: return tr("They are parallel");
    case Verdict::None: return tr("They miss");
    case Verdict::Undefined: break;
    }
    return tr("No direction");
}

QString LineWords::reason(const Working& working, const Lines& lines, std::array<int, 2> pair) {
    const QString first = name(lines, pair[0]);
    const QString second = name(lines, pair[1]);
    const bool firstIsPoint = lines[pair[0]].a == lines[pair[0]].b;
    switch (working.result.verdict) {
    case Verdict::Cross: return tr("The point is on both %1 and %2.").arg(first, second);
    case Verdict::Touch: return touchReason(working, lines, pair);
    case Verdict::Overlap: return overlapReason(working.result);
    case Verdict::Parallel:
        return working.collinear ? tr("They lie on one straight line, but with a gap between them.")
                                 : tr("d × e is 0: they stay the same distance apart, however far they go.");
    case Verdict::None:
        if (working.solution)
            return missReason(*working.solution, first, second);
        return tr("%1 has no length. It is a single point, which is not on %2.")
            .arg(firstIsPoint ? first : second, firstIsPoint ? second : first);
    case Verdict::Undefined: break;
    }
    return tr("A ray or line needs two different points. Move one of those of %1.")
        .arg(isUndefined(lines[pair[0]]) ? first : second);
}

QString LineWords::touchReason(const Working& working, const Lines& lines, std::array<int, 2> pair) {
    const auto endsThere = [&](int index) {
        const Line& line = lines[index];
        return (line.kind != LineKind::Line && line.a == working.result.point) ||
               (line.kind == LineKind::Segment && line.b == working.result.point);
    };
    if (endsThere(pair[0]) && endsThere(pair[1]))
        return tr("Their only common point is an end of both.");
    const int ending = endsThere(pair[0]) ? 0 : 1;
    return tr("An end of %1 is exactly on %2.").arg(name(lines, pair[ending]), name(lines, pair[1 - ending]));
}

QString LineWords::overlapReason(const Intersection& overlap) {
    if (overlap.point && overlap.end)
        return tr("They share every point from %1 to %2.").arg(point(*overlap.point), point(*overlap.end));
    if (const std::optional<Vec2> from = overlap.point ? overlap.point : overlap.end)
        return tr("They share every point from %1 on, without end.").arg(point(*from));
    return tr("They are the same line, and share every point.");
}

QString LineWords::missReason(const Solution& solution, const QString& first, const QString& second) {
    QString text = tr("Extended, they would meet at %1.").arg(point(solution.point));
    const auto explain = [&](Range range, const QString& line, const QString& parameter) {
        if (range == Range::BeforeStart)
            text = tr("%1 That is before the start of %2 (%3 < 0).").arg(text, line, parameter);
        else if (range == Range::PastEnd)
            text = tr("%1 That is past the end of %2 (%3 > 1).").arg(text, line, parameter);
    };
    explain(solution.sRange, first, "s");
    explain(solution.tRange, second, "t");
    return text;
}

} // namespace motionlab
