#pragma once

#include "ui/paint/canvas/canvas.h"
#include "ui/session/lines/pair_reading.h"

namespace motionlab {

// Shows on the stage where two lines meet, or why they do not. `tints` are the two lines' own.
void paintVerdict(Canvas& canvas, const PairReading& reading, std::array<Tint, 2> tints = pairTints);
// A line of maths text in the stage's corner.
void paintVerdictCard(Canvas& canvas, const QString& verdict);
// A point that lines share, with maths text beside it.
void paintMeeting(Canvas& canvas, Vec2 point, const QString& text, bool isRinged = false);

// Queues a label of maths text, whose `side` is a direction of the plane.
void labelLines(Canvas& canvas, Label label);
// An open arrowhead with its tip at a place on the screen, pointing in a direction of the plane.
void paintChevron(Canvas& canvas, QPointF tip, Vec2 direction, const QColor& colour);

} // namespace motionlab
