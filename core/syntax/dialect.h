#pragma once

#include <cstdint>

namespace motionlab {

enum class Dialect : std::uint8_t { Rule, Processing, P5 };

} // namespace motionlab
