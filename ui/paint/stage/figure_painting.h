#pragma once

#include "ui/paint/stage/line_painting.h"

namespace motionlab {

// What a board adds to those of its lines: points, names, measures and answers.
void paintFigure(Canvas& canvas, const LineEditing& editing, const std::vector<int>& which);

// Two parts of that, which have a file each.
void paintMeasures(Canvas& canvas, const LineEditing& editing, const std::vector<int>& which);
struct PaintedAnswers {
    // The names of points in these places are to carry the coordinates.
    std::vector<Vec2> places;
    // For the card in the corner, which goes on top of everything.
    QString summary;
};
PaintedAnswers paintAnswers(Canvas& canvas, const LineEditing& editing, const std::vector<int>& which);

// The middle of the widest angle between the lines that pass through a place, where a label is clear of them.
Vec2 clearSideAt(const Lines& lines, const std::vector<int>& which, Vec2 place, double near);

} // namespace motionlab
