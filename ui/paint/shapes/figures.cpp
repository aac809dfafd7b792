#include "ui/paint/shapes/figures.h"

#include "core/lesson/shape_text.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"

#include <algorithm>
#include <limits>

namespace motionlab {

QTransform placingAt(const Canvas& canvas, Vec2 at, Vec2 heading, double size) {
    const Vec2 along = normalize(heading) * (size * canvas.viewport().scale);
    const QPointF origin = canvas.map(at);
    return {along.x, along.y, -along.y, along.x, origin.x(), origin.y()};
}

QString scaleNumber(double number) {
    return QString::fromStdString(valueText(number, std::nullopt));
}

void paintComponents(Canvas& canvas, Vec2 from, Vec2 by, const QColor& colour, const QString& xLabel,
                     const QString& yLabel) {
    const Vec2 corner = from + Vec2{by.x, 0};
    const Ink ink{colour, 0.55, true};
    canvas.arrow(from, corner, ink);
    canvas.arrow(corner, from + by, ink);
    const double gap = 4 * canvas.unit();
    canvas.label({xLabel, (from + corner) / 2, colour, {0, by.y > 0 ? -1.0 : 1.0}, gap, 0.9, false, -1});
    canvas.label(
        {yLabel, corner + Vec2{0, by.y / 2}, colour, {by.x < 0 ? -1.0 : 1.0, 0}, gap, 0.9, false, -1});
}

Track pastPositions(const Run& run, std::string_view names, int frames) {
    std::vector<std::string> columns = words(names);
    if (columns.size() == 1)
        columns = {columns[0] + ".x", columns[0] + ".y"};
    Track track{std::max(run.firstFrame(), run.frame() - frames)};
    if (columns.size() != 2)
        return track;
    const auto valuesOf = [&](const std::string& column) {
        const std::optional<double> fixed = parseNumber(column);
        return fixed ? std::vector<double>(run.frame() - track.firstFrame + 1, *fixed)
                     : run.series(column, track.firstFrame, run.frame());
    };
    const std::vector<double> xs = valuesOf(columns[0]);
    const std::vector<double> ys = valuesOf(columns[1]);
    for (std::size_t i = 0; i < std::min(xs.size(), ys.size()); ++i)
        track.points.push_back({xs[i], ys[i]});
    return track;
}

std::vector<Vec2> withGapsAtJumps(std::span<const Vec2> points, const Viewport& viewport) {
    constexpr double gap = std::numeric_limits<double>::quiet_NaN();
    const Vec2 farthest = viewport.visible().size * 0.6;
    std::vector<Vec2> result;
    for (const Vec2 point : points) {
        if (!result.empty() && (std::abs(point.x - result.back().x) > farthest.x ||
                                std::abs(point.y - result.back().y) > farthest.y))
            result.push_back({gap, gap});
        result.push_back(point);
    }
    return result;
}

void paintTrail(Canvas& canvas, const Track& track, const Ink& ink) {
    constexpr std::size_t shades = 8;
    const std::vector<Vec2> points = withGapsAtJumps(track.points, canvas.viewport());
    const std::size_t part = std::max<std::size_t>(12, points.size() / shades + 1);
    for (std::size_t age = shades; age-- > 0;) {
        if (age * part + 1 >= points.size())
            continue;
        const std::size_t end = points.size() - age * part;
        const std::size_t start = end > part + 1 ? end - part - 1 : 0;
        Ink faded = ink;
        // Mixed rather than see-through, or the joints would show as darker dots.
        faded.colour =
            mixed(ink.colour, canvas.palette().stage, 0.2 + 0.65 * static_cast<double>(age) / shades);
        canvas.polyline(std::span(points).subspan(start, end - start), faded);
    }
}

void paintStrobe(Canvas& canvas, const Track& track, const QColor& colour, const Strobe& strobe) {
    const int count = static_cast<int>(track.points.size());
    for (int i = 0; i < count; ++i) {
        const Vec2 at = track.points[i];
        const int frame = track.firstFrame + i;
        if (frame % strobe.every != 0 || std::isnan(at.x + at.y))
            continue;
        const QColor faded = withAlpha(colour, 1 - 0.65 * (count - i) / std::max(count, 60));
        if (strobe.radius > 0)
            canvas.circle(at, strobe.radius, {faded, 0.6, false, 0.12});
        else
            canvas.dot(at, faded, 3.8);
        if (strobe.numbered)
            canvas.label({QString::number(frame),
                          at,
                          canvas.tint(Tint::Muted),
                          {0, 1},
                          strobe.radius * canvas.viewport().scale + 4 * canvas.unit(),
                          0.8,
                          false,
                          -5,
                          true});
    }
}

} // namespace motionlab
