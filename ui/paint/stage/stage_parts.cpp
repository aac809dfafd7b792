#include "ui/paint/stage/stage_parts.h"

#include <algorithm>

namespace motionlab {

Subject subjectOf(const Player& player) {
    return {player.activity(), player.activity().run(), player.machine()};
}

Box framingOf(const Player& player) {
    if (const std::optional<Box>& view = player.step().view)
        return *view;
    const Vec2 size = player.machine().size();
    const bool walled = std::ranges::any_of(player.lesson().shapes, [&](const Section& shape) {
        return shape.kind == "room" && player.step().shown.contains(shape.id);
    });
    const double wall = walled ? std::max(size.x, size.y) * 0.032 : 0;
    return {{-wall, -wall}, size + Vec2{wall, wall} * 2.0};
}

std::optional<PlacedHandle> placedHandle(const Player& player, int index) {
    const std::vector<Handle>& handles = player.lesson().handles;
    if (index >= std::ssize(handles))
        return std::nullopt;
    const Handle& handle = handles[index];
    const Formulas& formulas = player.activity().formulas();
    if (!subjectOf(player).shows(handle.id) ||
        (!handle.when.value.empty() && !formulas.holds(player.machine(), handle.when.value)))
        return std::nullopt;
    const std::optional<Vec2> at = formulas.as<Vec2>(player.machine(), handle.at.value);
    return at ? std::optional(PlacedHandle{index, &handle, *at}) : std::nullopt;
}

std::vector<PlacedHandle> placedHandles(const Player& player) {
    std::vector<PlacedHandle> placed;
    for (int index = 0; index < std::ssize(player.lesson().handles); ++index)
        if (const std::optional<PlacedHandle> handle = placedHandle(player, index))
            placed.push_back(*handle);
    return placed;
}

std::optional<PlacedHandle> handleNear(const Player& player, Vec2 point, double reach) {
    std::optional<PlacedHandle> nearest;
    // Of two in one place, the later is painted on top and so is the one taken.
    for (const PlacedHandle& handle : placedHandles(player))
        if (length(handle.at - point) <= (nearest ? length(nearest->at - point) : reach))
            nearest = handle;
    return nearest;
}

} // namespace motionlab
