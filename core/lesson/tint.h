#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace motionlab {

// Lessons name colours by meaning; each theme decides how they look.
enum class Tint : std::uint8_t {
    Ink,
    Muted,
    Faint,
    Paper,
    Wall,
    Position,
    Velocity,
    Acceleration,
    Force,
    Normal,
    Target,
    Warning,
};

inline constexpr std::array<std::string_view, 12> tintNames{"ink",   "muted",    "faint",    "paper",
                                                            "wall",  "position", "velocity", "acceleration",
                                                            "force", "normal",   "target",   "warning"};

} // namespace motionlab
