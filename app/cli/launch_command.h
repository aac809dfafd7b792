#pragma once

#include "app/cli/command.h"

namespace motionlab {

// The program without a subcommand: opens the window, and returns when it closes.
Command launchCommand();

} // namespace motionlab
