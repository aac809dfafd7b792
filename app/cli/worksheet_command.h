#pragma once

#include "app/cli/command.h"

namespace motionlab {

Command worksheetCommand();

} // namespace motionlab
