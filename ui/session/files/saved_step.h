#pragma once

#include "core/sim/workspace.h"
#include "ui/session/files/json_fields.h"

namespace motionlab {

QJsonObject stepToJson(const StepState& state);
std::optional<StepState> stepFromJson(JsonFields& fields, const SharedLesson& lesson);

// Whether the user has changed anything in it, besides letting it run.
bool isTouched(const StepState& state);

// The number of the step whose id is under `key`.
int stepNumberIn(JsonFields& fields, const QString& key, const Lesson& lesson);

} // namespace motionlab
