#include "ui/paint/canvas/grid.h"

#include "ui/session/lines/plane.h"

#include <QFontMetricsF>

#include <algorithm>

namespace motionlab {
namespace {

// The multiples of `step` from `low` to `low + size`.
std::vector<double> multiplesWithin(double low, double size, double step) {
    std::vector<double> found;
    const double first = std::ceil(low / step - 1e-9);
    const int count = static_cast<int>(std::min(size / step, 1000.0)) + 1;
    for (int i = 0; i < count && (first + i) * step <= low + size; ++i)
        found.push_back((first + i) * step + 0.0);
    return found;
}

QString tickText(double value) {
    return QString::number(value, 'g', 14).replace('-', QChar(0x2212));
}

void numberAxes(Canvas& canvas, double step) {
    const Viewport& viewport = canvas.viewport();
    const Box box = viewport.visible();
    const Vec2 far = box.corner + box.size;
    constexpr double size = 0.8;
    const QFontMetricsF metrics(canvas.font(size));
    const auto widest = [&](double low, double high) {
        return std::max(metrics.horizontalAdvance(tickText(std::floor(low / step) * step)),
                        metrics.horizontalAdvance(tickText(std::ceil(high / step) * step))) +
               12 * canvas.unit();
    };
    const auto spacing = [&](double pixels) {
        return step * roundStep(std::max(1.0, pixels / viewport.scale / step));
    };
    const auto put = [&](const QString& text, Vec2 at, Vec2 side, bool isName) {
        canvas.label({text, at, canvas.tint(isName ? Tint::Ink : Tint::Muted), side, 0, isName ? 1 : size,
                      isName, isName ? -10 : -11, true});
    };

    // An axis that is out of view has its numbers along the nearest edge.
    const double inset = canvas.onStage(2);
    const Vec2 axes{std::clamp(0.0, box.corner.x + inset, std::max(far.x - inset, box.corner.x + inset)),
                    std::clamp(0.0, box.corner.y + inset, std::max(far.y - inset, box.corner.y + inset))};
    const double width = widest(box.corner.y, far.y);
    const Vec2 underX{0, viewport.screen.bottom() - canvas.map(axes).y() > metrics.height() * 2 ? 1.0 : -1.0};
    const Vec2 besideY{(axes.x - box.corner.x) * viewport.scale > width + 4 ? -1.0 : 1.0, 0};
    put(QStringLiteral("x"), {far.x - canvas.onStage(18), axes.y}, underX, true);
    put(QStringLiteral("y"), {axes.x, far.y - canvas.onStage(20)}, besideY, true);
    if (std::abs(axes.x) <= inset && std::abs(axes.y) <= inset)
        put(viewport.yGrowsUp ? "O" : "0", axes, underX + besideY, false);
    for (const double x : multiplesWithin(box.corner.x, box.size.x, spacing(widest(box.corner.x, far.x))))
        if (x != 0 || std::abs(axes.y) > inset)
            put(tickText(x), {x, axes.y}, underX, false);
    for (const double y : multiplesWithin(box.corner.y, box.size.y, spacing(metrics.height() * 1.5)))
        if (y != 0 || std::abs(axes.x) > inset)
            put(tickText(y), {axes.x, y}, besideY, false);
}

} // namespace

double gridStep(const Viewport& viewport, double unit) {
    return roundStep(32 * unit / viewport.scale);
}

void paintGrid(Canvas& canvas, double step, bool numbered) {
    constexpr double closestLines = 4;
    if (!(step * canvas.viewport().scale >= closestLines))
        step = gridStep(canvas.viewport(), canvas.unit());
    const Box box = canvas.viewport().visible();
    const Vec2 far = box.corner + box.size;
    // See-through, so that it also shows over a coloured background.
    const Ink faint{withAlpha(canvas.tint(Tint::Muted), 0.2), 0.5};

    const Ink axis{canvas.tint(Tint::Muted), 0.7};
    for (const double x : multiplesWithin(box.corner.x, box.size.x, step))
        canvas.line({x, box.corner.y}, {x, far.y}, x == 0 ? axis : faint);
    for (const double y : multiplesWithin(box.corner.y, box.size.y, step))
        canvas.line({box.corner.x, y}, {far.x, y}, y == 0 ? axis : faint);
    for (const Vec2 tip : {Vec2{far.x, 0}, Vec2{0, far.y}}) {
        if (!canvas.viewport().yGrowsUp || tip.x < box.corner.x || tip.y < box.corner.y)
            continue;
        // School's axes are part of the figure: they have arrowheads, and names keep off them.
        canvas.arrow(tip - normalize(tip) * canvas.onStage(18), tip, {axis.colour, 0.4});
        if (const std::optional<QLineF> whole = canvas.viewport().clip({}, tip, LineKind::Line))
            canvas.layout().avoid(*whole);
    }
    if (numbered)
        numberAxes(canvas, step);
}

} // namespace motionlab
