#pragma once

#include "app/cli/command.h"

namespace motionlab {

Command traceCommand();

} // namespace motionlab
