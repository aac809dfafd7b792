#pragma once

#include "core/rule/parser.h"

namespace motionlab::rule {

// For a function that the rule never calls: what to write instead, if Processing, p5.js or ActionScript
// would have called it.
std::optional<Problem> idleEvent(const Node& function, const Syntax& syntax);

} // namespace motionlab::rule
