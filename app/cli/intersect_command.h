#pragma once

#include "app/cli/command.h"

namespace motionlab {

Command intersectCommand();

} // namespace motionlab
