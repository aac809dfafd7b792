#pragma once

#include "app/cli/command.h"

namespace motionlab {

Command listCommand();

} // namespace motionlab
