#include "core/math/box_grid.h"

#include <array>
#include <bit>
#include <numeric>

namespace motionlab {
namespace {

// Runs are searched in pieces of this length: a loop that ends after a few turns cannot be predicted.
constexpr std::uint32_t entriesAtOnce = 4;

} // namespace

void BoxGrid::file(std::span<const CoarseBox> boxes, const CoarseBox& area) {
    const auto widthOf = [](const CoarseBox& box) {
        return std::max(box.right - box.left, box.bottom - box.top);
    };
    const auto count = static_cast<std::int64_t>(std::max<std::size_t>(boxes.size(), 1));
    std::int64_t widths = 0;
    for (const CoarseBox& box : boxes)
        widths += widthOf(box);
    const auto largeAbove = static_cast<int>(3 * widths / count) + 1;
    // About two cells for each box at most, and 4,096 across.
    int cellWidth = std::max(static_cast<int>(std::sqrt(area.right * area.bottom / (2 * count))), 8);
    for (const CoarseBox& box : boxes)
        cellWidth = std::max(cellWidth, widthOf(box) > largeAbove ? 0 : widthOf(box));

    // A border of empty cells spares the search a test for the edges.
    const std::uint32_t cellsPerStep = 0x10000U / cellWidth;
    const auto cellsTo = [&](std::uint32_t step) { return (step * cellsPerStep >> 16) + 1; };
    const std::uint32_t stride = stride_ = cellsTo(area.right) + 2;
    const auto cellOf = [&](std::uint16_t x, std::uint16_t y) {
        return cellsTo(std::min(y, area.bottom)) * stride + cellsTo(std::min(x, area.right));
    };
    const std::uint32_t cellOfLarge = stride * (cellsTo(area.bottom) + 2);
    starts_.resize(cellOfLarge + 1);
    for (const CoarseBox& box : boxes)
        ++starts_[widthOf(box) > cellWidth ? cellOfLarge : cellOf(box.left, box.top)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(boxes.size() + entriesAtOnce);
    for (auto i = static_cast<std::uint32_t>(boxes.size()); i-- > 0;) {
        const CoarseBox& box = boxes[i];
        const std::uint64_t sides = box.left | std::uint64_t{box.top} << 16 |
                                    (std::uint64_t{lastStep} - box.right) << 32 |
                                    (std::uint64_t{lastStep} - box.bottom) << 48;
        const std::uint32_t cell = cellOf(box.left, box.top);
        const bool large = widthOf(box) > cellWidth;
        entries_[--starts_[large ? cellOfLarge : cell]] = {sides, i, cell};
        if (large)
            lastCells_.push_back(cellOf(box.right, box.bottom));
    }
    std::reverse(lastCells_.begin(), lastCells_.end());
}

// Offers each entry the runs of others that it could touch, every pair once, while `visit` returns true.
template <typename Visit>
void BoxGrid::forEachRun(const Visit& visit) const {
    const std::uint32_t firstLarge = starts_.back();
    for (std::uint32_t i = 0; i < firstLarge; ++i) {
        const Entry& entry = entries_[i];
        const std::uint32_t below = entry.cell + stride_;
        if (!visit(entry, i + 1, starts_[entry.cell + 2]) ||
            !visit(entry, starts_[below - 1], starts_[below + 2]))
            return;
    }
    for (std::uint32_t i = 0; i < lastCells_.size(); ++i) {
        const Entry& entry = entries_[firstLarge + i];
        if (!visit(entry, firstLarge, firstLarge + i))
            return;
        const std::uint32_t columns = (lastCells_[i] - entry.cell) % stride_ + 1;
        for (std::uint32_t left = entry.cell - stride_; left <= lastCells_[i]; left += stride_) {
            if (!visit(entry, starts_[left - 1], starts_[left + columns]))
                return;
        }
    }
}

std::size_t BoxGrid::tests(std::size_t most) const {
    std::size_t count = 0;
    forEachRun([&](const Entry& /*entry*/, std::uint32_t first, std::uint32_t end) {
        count += end - first;
        return count <= most;
    });
    return count;
}

void BoxGrid::findOverlaps(const std::function<void(Pairs)>& take) const {
    std::array<std::pair<std::uint32_t, std::uint32_t>, 256> hits;
    std::size_t count = 0;
    forEachRun([&, entries = entries_.data()](const Entry entry, std::uint32_t first, std::uint32_t end) {
        // Takes the other's sides from the facing sides of this one. A gap borrows that side's top bit.
        constexpr std::uint64_t topBits = 0x8000'8000'8000'8000;
        const std::uint64_t facing = ~std::rotl(entry.sides, 32);
        do {
            // Every pair is written down and only a hit is kept, which spares another branch.
            for (std::uint32_t i = 0; i < entriesAtOnce; ++i, ++first) {
                hits[count] = {entry.index, entries[first].index};
                count += static_cast<std::size_t>(((facing - entries[first].sides) & topBits) == topBits) &
                         static_cast<std::size_t>(first < end);
            }
            if (count + entriesAtOnce > hits.size())
                take(Pairs(hits).first(std::exchange(count, 0)));
        } while (first < end);
        return true;
    });
    take(Pairs(hits).first(count));
}

} // namespace motionlab
