#pragma once

#include "ui/session/files/plan.h"

// Making a lesson, or a plan's item, of the sketch, board or step on show.
namespace motionlab {

// It has one step, with no task, and its words are in the user's language.
Result<SharedLesson> lessonFromStage(const Player& player);
// A sketch goes into a plan as such a lesson.
Result<PlanItem> stageItem(const Player& player);

} // namespace motionlab
