#pragma once

#include "ui/paint/stage/line_painting.h"

namespace motionlab {

// What a board adds to those of its lines: points, names, measures and answers.
void paintFigure(Canvas& canvas, const LineEditing& editing, const std::vector<int>& which);

// Two parts of that, which have a file each.
void paintMeasures(Canvas& canvas, const LineEditing& editing, const std::vector<int>& which);
// Returns the places whose coordinates the answers give, for the names of points there to carry them.
std::vector<Vec2> paintAnswers(Canvas& canvas, const LineEditing& editing, const std::vector<int>& which);

// The middle of the widest angle between the lines that pass through a place, where a label is clear of them.
Vec2 clearSideAt(const Lines& lines, const std::vector<int>& which, Vec2 place, double near);

} // namespace motionlab
