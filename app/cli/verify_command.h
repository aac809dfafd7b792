#pragma once

#include "app/cli/command.h"

namespace motionlab {

Command verifyCommand();

} // namespace motionlab
