#pragma once

#include "app/cli/command.h"

namespace motionlab {

Command checkCommand();

} // namespace motionlab
