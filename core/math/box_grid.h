#pragma once

#include "core/math/bounds.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace motionlab {

// Finds the boxes that may overlap, in a time that grows with their number unless they are heaped up.
// Each is filed by its low corner in a cell that is at least as wide, so it can reach only the next cells.
class BoxGrid {
public:
    using Pairs = std::span<const std::pair<std::uint32_t, std::uint32_t>>;

    // `boxOf` gives the box of an item. What is outside the area counts as on its edge.
    template <typename Items, typename BoxOf>
    BoxGrid(const Items& items, const bounds::Box& area, const BoxOf& boxOf) {
        const double stepsPerUnit = lastStep / std::max(area.high.x - area.low.x, area.high.y - area.low.y);
        const auto step = [&](double distance) {
            return static_cast<std::uint16_t>(
                std::max(0.0, std::min<double>(distance * stepsPerUnit, lastStep)));
        };
        const auto coarse = [&](const bounds::Box& box) -> CoarseBox {
            return {step(box.low.x - area.low.x), step(box.low.y - area.low.y), step(box.high.x - area.low.x),
                    step(box.high.y - area.low.y)};
        };
        std::vector<CoarseBox> boxes(items.size());
        std::transform(items.begin(), items.end(), boxes.begin(),
                       [&](auto& item) { return coarse(boxOf(item)); });
        file(boxes, coarse(area));
    }

    // How many pairs findOverlaps() tests. The count stops soon after it passes `most`.
    [[nodiscard]] std::size_t tests(std::size_t most) const;

    // Hands over, some at a time, the indices of each two boxes that overlap or touch, and of a few that
    // nearly do. The order depends only on the boxes.
    void findOverlaps(const std::function<void(Pairs)>& take) const;

private:
    // In whole steps from the area's corner. Rounding keeps the order, so it loses no overlap.
    struct CoarseBox {
        std::uint16_t left = 0;
        std::uint16_t top = 0;
        std::uint16_t right = 0;
        std::uint16_t bottom = 0;
    };
    static constexpr std::uint16_t lastStep = 0x7fff;

    struct Entry {
        // The box, packed so that one subtraction compares all four sides.
        std::uint64_t sides = 0;
        std::uint32_t index = 0;
        std::uint32_t cell = 0;
    };

    void file(std::span<const CoarseBox> boxes, const CoarseBox& area);
    template <typename Visit>
    void forEachRun(const Visit& visit) const;

    std::uint32_t stride_ = 0;
    // Sorted by cell, row after row, so that neighbouring cells of a row are one run. A few large boxes
    // must not make every cell large, so they stay out of the cells, and come last.
    std::vector<Entry> entries_;
    // Of each cell's entries.
    std::vector<std::uint32_t> starts_;
    // For each large box, the cell of its high corner.
    std::vector<std::uint32_t> lastCells_;
};

} // namespace motionlab
