#pragma once

#include "core/lesson/lesson.h"
#include "core/sketch/machine.h"

// A lesson's step that has a sketch in place of the stage and the rule.
namespace motionlab {

sketch::Source sketchIn(const Lesson& lesson, const std::string& file);

// A formula of the rule language, over the sketch's top-level numbers and vectors. True is 1, and a list is
// its length.
Result<bool> holdsInSketch(const sketch::Machine& machine, std::string_view condition);

// Goes on from `met` of the goal's conditions to as many as have now come true in order.
std::size_t followSketchGoal(const Goal& goal, const sketch::Machine& machine, std::size_t met);

// How many frames a script runs.
int framesIn(const Script& script);

// As verifyLesson() does for a rule.
std::vector<Problem> verifySketchStep(const Lesson& lesson, const Step& step,
                                      const std::shared_ptr<drawing::Platform>& platform);

} // namespace motionlab
