#pragma once

#include "core/syntax/dialect.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace motionlab::sketch {

// By the words that only one of the two has. Nothing if the text does not tell.
std::optional<Dialect> dialectOf(std::string_view text);
// Whether it has a draw function, and makes a canvas or draws on one.
bool drawsItself(std::string_view text);

// All that the library has outside any object.
std::vector<std::string> knownNames(Dialect dialect);

} // namespace motionlab::sketch
