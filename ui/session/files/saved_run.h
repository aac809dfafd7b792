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

// Nothing if the key is absent, or its state is damaged.
std::optional<Run> runFromJson(JsonFields& step, const QString& key, const RunContext& context);

} // namespace motionlab
