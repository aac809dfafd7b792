#pragma once

#include "app/cli/command.h"

namespace motionlab {

Command renderCommand();

} // namespace motionlab
