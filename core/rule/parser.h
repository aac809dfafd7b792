#pragma once

#include "core/syntax/syntax.h"

namespace motionlab::rule {

using namespace syntax;

// Both throw Refusal.
Syntax parseRule(std::string_view source);
Syntax parseFormula(std::string_view source);

} // namespace motionlab::rule
