#pragma once

#include "core/sim/workspace.h"
#include "ui/session/files/json_fields.h"

namespace motionlab {

// Only what differs from the step as the lesson gives it, so that a corrected lesson reaches the user.
QJsonObject stepToJson(const StepState& state, bool withRuns);
// Nothing if the lesson has no such step.
std::optional<StepState> stepFromJson(JsonFields& fields, const SharedLesson& lesson);

// The number of the step whose id is under `key`; 0 if there is none.
int stepNumberIn(JsonFields& fields, const QString& key, const Lesson& lesson);

// Tells one version of a rule or of a table of lines from another.
QString fingerprint(const QJsonArray& text);

// That of a step's JSON, without opening the step.
Guess guessIn(const QJsonObject& step);
QJsonObject effortJson(const Effort& effort);
Effort effortFrom(JsonFields fields);

} // namespace motionlab
