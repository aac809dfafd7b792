#pragma once

#include "core/syntax/dialect.h"

#include <string>

namespace motionlab::sketch {

// With even indentation and the usual spaces. Nothing but spaces and blank lines changes, and no line is
// joined or split.
std::string tidied(std::string_view text, Dialect dialect);

} // namespace motionlab::sketch
