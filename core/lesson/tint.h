#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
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

inline std::optional<Tint> tintNamed(std::string_view name) {
    const auto* found = std::ranges::find(tintNames, name);
    return found == tintNames.end() ? std::nullopt
                                    : std::optional(static_cast<Tint>(found - tintNames.begin()));
}

} // namespace motionlab
