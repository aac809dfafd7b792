#pragma once

#include "ui/session/lines/plane.h"

#include <span>

namespace motionlab {

struct SnapOptions {
    bool grid = true;
    bool ends = true;
    bool lines = true;
    // To crossings and midpoints too, as on a board.
    bool ties = false;
};

struct Snap {
    // From the weakest to the strongest.
    enum class To : std::uint8_t { Nothing, Grid, Parallel, InLine, Line, Midpoint, Crossing, End };

    ExactPoint point;
    To to = To::Nothing;
    // The line that it holds on to, or follows.
    int line = -1;
    // Which end of that line, or the second line of a crossing.
    int other = -1;
};

// Turns a place near the pointer into one that is exactly on whatever is near, in short decimals if it can.
struct Snapper {
    const Lines& lines;
    // The lines being moved, in ascending order. They catch nothing.
    std::span<const int> moving;
    // Pixels for each unit of the plane.
    double scale = 1;
    double gridStep = 1;
    SnapOptions options;
    // The line to come parallel to or in line with, or -1.
    int partner = -1;

    // What a free drag is rounded to, which keeps its decimals short.
    [[nodiscard]] double fineStep() const;
    // `pivot` is the other end, when one end of a line is being dragged.
    [[nodiscard]] Snap snap(Vec2 position, std::optional<Vec2> pivot = {}) const;

private:
    [[nodiscard]] std::optional<Snap> toPoint(Vec2 position, std::span<const int> near) const;
};

// Puts the end where the snap is, and joins or ties it to what was caught.
void attach(Lines& lines, EndOf end, const Snap& snap);

} // namespace motionlab
