#pragma once

#include "core/sim/run.h"
#include "ui/session/files/json_fields.h"

namespace motionlab {

// The rule and lines that a saved run has unless it names its own.
struct RunContext {
    SharedLesson lesson;
    rule::SharedProgram program;
    SharedLines lines;
};

// The state at `frame`, and how the run got there since its last change, so that trails and graphs come back.
QJsonObject runToJson(const Run& run, int frame, const RunContext& context);

std::optional<Run> runFromJson(JsonFields fields, const RunContext& context);

// Null, with the problem noted, if the text is not a rule.
rule::SharedProgram programFromJson(JsonFields& fields, const QString& key);

} // namespace motionlab
