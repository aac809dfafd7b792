#pragma once

#include "ui/files/json_fields.h"
#include "ui/player/workspace.h"

namespace motionlab {

QJsonObject stepToJson(const StepState& state);
std::optional<StepState> stepFromJson(JsonFields& fields, const SharedLesson& lesson);

// Whether the user has changed anything in it, besides letting it run.
bool isTouched(const StepState& state);

// The number of the step whose id is under `key`.
int stepNumberIn(JsonFields& fields, const QString& key, const Lesson& lesson);

} // namespace motionlab
