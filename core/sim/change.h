#pragma once

#include "core/rule/machine.h"

namespace motionlab {

// What a person can do to a run between two frames: set a name, move the lines, or edit the rule.
using Change = std::variant<rule::NamedValue, SharedLines, rule::SharedProgram>;

} // namespace motionlab
