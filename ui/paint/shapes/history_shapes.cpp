#include "core/text/strings.h"
#include "ui/paint/shapes/figures.h"
#include "ui/paint/shapes/shape_kinds.h"

#include <cmath>

namespace motionlab {
namespace {

Track trackOfShape(const Shape& shape, int frames) {
    return pastPositions(shape.subject().run, shape.word("of"), shape.count("frames", frames, 0, 5000));
}

void paintTrailShape(const Shape& shape, Canvas& canvas) {
    paintTrail(canvas, trackOfShape(shape, 90), shape.ink(canvas, Tint::Position));
}

void paintStrobeShape(const Shape& shape, Canvas& canvas) {
    const int every = shape.count("every", 5, 1, 1000);
    paintStrobe(canvas, trackOfShape(shape, every * 30), shape.colour(canvas, Tint::Position),
                {every, shape.number("radius"), shape.flag("numbers")});
}

void paintRoundedBlock(Canvas& canvas, Box box, double round, const QPen& pen, const QColor& colour) {
    QPainterPath block;
    block.addRoundedRect(QRectF(canvas.map(box.corner), canvas.map(box.corner + box.size)),
                         round * canvas.unit(), round * canvas.unit());
    canvas.path(block, pen, colour);
}

void paintFilmBase(Canvas& canvas, Box strip, int holes) {
    const QColor& stage = canvas.palette().stage;
    paintRoundedBlock(canvas, strip, 5, Qt::NoPen, mixed(stage, canvas.tint(Tint::Wall), 0.85));
    const Vec2 hole{strip.size.x / holes * 0.45, strip.size.y * 0.055};
    for (int i = 0; i < holes; ++i) {
        const double x = strip.size.x * (i + 0.5) / holes - hole.x / 2;
        for (const double y : {hole.y * 0.55, strip.size.y - hole.y * 1.55})
            paintRoundedBlock(canvas, {strip.corner + Vec2{x, y}, hole}, 1.5, Qt::NoPen, stage);
    }
}

void paintFilmPicture(const Shape& shape, Canvas& canvas, Box page, int frame, double x) {
    const QColor colour = shape.colour(canvas, Tint::Position);
    const Vec2 start = page.corner + Vec2{page.size.x * 0.08, page.size.y * 0.5};
    const Vec2 track{page.size.x * 0.84, 0};
    canvas.line(start, start + track, {canvas.tint(Tint::Faint), 1});
    if (const double share = x / shape.subject().machine.size().x; share >= 0 && share <= 1)
        canvas.dot(start + track * share, colour, 6);
    const auto write = [&](const QString& text, double row, const QColor& ink, bool bold) {
        const Vec2 at = page.corner + Vec2{page.size.x / 2, page.size.y * row};
        canvas.label({text, at, ink, {}, 0, 0.8, bold, 1, true});
    };
    write(QStringLiteral("%1 %2").arg(shape.text("caption")).arg(frame), 0.19, canvas.tint(Tint::Muted),
          false);
    write(QString::fromStdString(words(shape.word("of")).front()) + " = " + scaleNumber(x), 0.81, colour,
          true);
}

// The pages fill from the left and then start again there, since scrolling ones could not be read.
void paintFilmShape(const Shape& shape, Canvas& canvas) {
    const Box strip{shape.vec("at"), shape.vec("size")};
    const int pages = shape.count("pages", 5, 1, 20);
    const int every = shape.count("every", 1, 1, 1000);
    const Run& run = shape.subject().run;
    const Track track = pastPositions(run, shape.word("of"), pages * every);
    const int newest = run.frame() / every;
    paintFilmBase(canvas, strip, pages * 6);

    const double border = strip.size.y * 0.06;
    const double pitch = (strip.size.x - border) / pages;
    for (int slot = 0; slot < pages; ++slot) {
        const Box page{strip.corner + Vec2{border + pitch * slot, 2 * border},
                       {pitch - border, strip.size.y - 4 * border}};
        const int frame = (newest - newest % pages + slot) * every;
        const int index = frame - track.firstFrame;
        const bool exposed =
            index >= 0 && index < std::ssize(track.points) && !std::isnan(track.points[index].x);
        const QColor& stage = canvas.palette().stage;
        paintRoundedBlock(canvas, page, 3, Qt::NoPen,
                          exposed ? stage : mixed(stage, canvas.tint(Tint::Wall), 0.55));
        if (exposed)
            paintFilmPicture(shape, canvas, page, frame, track.points[index].x);
    }
}

// Marks the highest point of each hop, with its height above `floor`.
void paintChartPeaks(Canvas& canvas, std::span<const Vec2> points, double floor, const QColor& colour) {
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const double height = floor - points[i].y;
        if (points[i].y < points[i - 1].y && points[i].y <= points[i + 1].y && height > 2) {
            canvas.dot(points[i], colour, 3.5);
            canvas.label(
                {scaleNumber(std::round(height)), points[i], colour, {0.5, -1}, 2, 0.8, true, -1, true});
        }
    }
}

void paintChartShape(const Shape& shape, Canvas& canvas) {
    const double pace = shape.number("pace", 1);
    const double pen = shape.number("pen");
    Track track = pastPositions(shape.subject().run, shape.word("of"), shape.count("frames", 240, 0, 5000));
    double age = static_cast<double>(track.points.size());
    for (Vec2& point : track.points)
        point.x = pen - --age * pace;
    const Ink ink = shape.ink(canvas, Tint::Position);
    canvas.polyline(withGapsAtJumps(track.points, canvas.viewport()), ink);
    if (shape.has("floor") && !shape.subject().isGhost)
        paintChartPeaks(canvas, track.points, shape.number("floor"), ink.colour);
}

} // namespace

ShapeKinds historyShapes() {
    const ShapeKey of{"of", KeyType::Position, needed};
    return {
        {"trail", {of, {"frames"}}, paintTrailShape},
        {"strobe", {of, {"frames"}, {"every"}, {"radius"}, {"numbers", KeyType::Boolean}}, paintStrobeShape},
        {"film",
         {of,
          {"at", KeyType::Vector, needed},
          {"size", KeyType::Vector, needed},
          {"every"},
          {"pages"},
          {"caption", KeyType::Text}},
         paintFilmShape},
        {"chart", {of, {"pen", KeyType::Number, needed}, {"pace"}, {"frames"}, {"floor"}}, paintChartShape},
    };
}

} // namespace motionlab
