#pragma once

#include "ui/paint/stage/stage.h"

// What the learner can add to any lesson's picture.
namespace motionlab {

// The grid, the trail, the strobe and the path ahead or that of a draft, which lie under the ball.
void paintTracks(Canvas& canvas, const Stage& stage);

// The velocity and acceleration arrows, and a pointer to a body that is out of view.
void paintBodyArrows(Canvas& canvas, const Stage& stage);

bool hasLeft(const Stage& stage, const BodyState& body);
// The learner's marker and, once revealed, the true place.
void paintGuess(Canvas& canvas, const Stage& stage);

void paintDrawing(Canvas& canvas, const std::vector<Stroke>& strokes);

} // namespace motionlab
