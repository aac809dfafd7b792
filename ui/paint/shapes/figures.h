#pragma once

#include "core/sim/run.h"
#include "ui/paint/canvas/canvas.h"

// Drawings that several shapes, or the overlays too, make.
namespace motionlab {

// From a drawing that points along x, with sizes in multiples of `size`, to the screen.
QTransform placingAt(const Canvas& canvas, Vec2 at, Vec2 heading, double size);

QString scaleNumber(double number);

// An arrow's dashed x and y parts, head to tail.
void paintComponents(Canvas& canvas, Vec2 from, Vec2 by, const QColor& colour, const QString& xLabel,
                     const QString& yLabel);

// Where something was in each of some frames in a row. NaN where that is not known.
struct Track {
    int firstFrame = 0;
    std::vector<Vec2> points;
};

// The last `frames` up to the present, of "pos", "x y" or "x 60".
Track pastPositions(const Run& run, std::string_view names, int frames);

// It fades with age, and has a gap where the position jumped across the stage.
void paintTrail(Canvas& canvas, const Track& track, const Ink& ink);

struct Strobe {
    int every = 5;
    // Outlines of this radius; dots if it is 0.
    double radius = 0;
    bool numbered = false;
};
void paintStrobe(Canvas& canvas, const Track& track, const QColor& colour, const Strobe& strobe);

// The points, with a NaN between any two that are too far apart to be one frame's move.
std::vector<Vec2> withGapsAtJumps(std::span<const Vec2> points, const Viewport& viewport);

} // namespace motionlab
