#pragma once

#include "core/sim/workspace.h"

// A step that has a sketch for its stage is worked on in the sketchbook, as one more of the user's sketches.
namespace motionlab {

// As the lesson gives it.
SketchWork sketchOfStep(const Lesson& lesson, int step);
// The user's copy of it, if they have one.
const SketchWork* findStepSketch(const Sketchbook& book, const Lesson& lesson, int step);
// That copy is made if need be.
void showStepSketch(Sketchbook& book, const LessonState& lesson);
bool showsStepSketch(const Sketchbook& book, const Activity& activity);
// Whether it is a step's, and holds nothing of the user's.
bool isStepSketchAsGiven(const SketchWork& work);

} // namespace motionlab
