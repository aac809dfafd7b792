#pragma once

#include "app/cli/command.h"

namespace motionlab {

ExitStatus traceSketch(const QCommandLineParser& call, int frames);

} // namespace motionlab
