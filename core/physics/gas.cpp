#include "core/physics/gas.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace motionlab {
namespace {

// Where a ball was before any collision moved it.
struct GridEntry {
    Vec2 pos;
    double radius = 0;
    std::uint32_t ball = 0;
    std::uint32_t cell = 0;
};

// The balls sorted by cell, row after row, so that neighbouring cells of a row are one run of entries.
// A cell is at least as wide as a ball in it. Balls outside the stage count as in the nearest cell.
class BallGrid {
public:
    BallGrid(std::span<const Ball> balls, Vec2 stage) {
        double radii = 0;
        for (const Ball& ball : balls)
            radii += ball.radius;
        // A few large balls must not make every cell large, so they stay out of the grid.
        const double largeAbove = 2 * radii / static_cast<double>(balls.size());
        for (const Ball& ball : balls)
            radius_ = ball.radius > largeAbove ? radius_ : std::max(radius_, ball.radius);

        const double area = stage.x * stage.y / static_cast<double>(2 * balls.size());
        perPixel_ = 1 / std::max({2 * radius_, std::sqrt(area), std::max(stage.x, stage.y) / 4096});
        columns_ = cellOf(stage.x, 4096) + 1;
        rows_ = cellOf(stage.y, 4096) + 1;

        // Empty cells on the left, right and bottom spare the search a test for the edges.
        starts_.resize(stride() * (rows_ + 1) + 1);
        std::vector<std::uint32_t> cells(balls.size());
        for (std::uint32_t i = 0; i < balls.size(); ++i) {
            if (balls[i].radius > radius_) {
                large_.push_back({balls[i].pos, balls[i].radius, i});
            } else {
                cells[i] = cellOf(balls[i].pos.y, rows_) * stride() + cellOf(balls[i].pos.x, columns_) + 1;
                ++starts_[cells[i]];
            }
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        entries_.resize(starts_.back());
        for (auto i = static_cast<std::uint32_t>(balls.size()); i-- > 0;) {
            if (cells[i] != 0)
                entries_[--starts_[cells[i]]] = {balls[i].pos, balls[i].radius, i, cells[i]};
        }
    }

    // Offers each ball the runs of others that it could touch, every pair once, while `visit` returns true.
    template <typename Visit>
    void forEachRun(Visit visit) const {
        for (std::uint32_t i = 0; i < entries_.size(); ++i) {
            const GridEntry& entry = entries_[i];
            const std::uint32_t below = entry.cell + stride();
            if (!visit(entry, run(i + 1, starts_[entry.cell + 2])) ||
                !visit(entry, run(starts_[below - 1], starts_[below + 2])))
                return;
        }
        for (std::size_t i = 0; i < large_.size(); ++i) {
            const GridEntry& entry = large_[i];
            if (!visit(entry, std::span(large_).subspan(i + 1)))
                return;
            const double reach = entry.radius + radius_;
            const std::uint32_t left = cellOf(entry.pos.x - reach, columns_) + 1;
            const std::uint32_t right = cellOf(entry.pos.x + reach, columns_) + 1;
            const std::uint32_t bottom = cellOf(entry.pos.y + reach, rows_);
            for (std::uint32_t row = cellOf(entry.pos.y - reach, rows_); row <= bottom; ++row) {
                if (!visit(entry, run(starts_[row * stride() + left], starts_[row * stride() + right + 1])))
                    return;
            }
        }
    }

private:
    [[nodiscard]] std::uint32_t stride() const { return columns_ + 2; }

    [[nodiscard]] std::uint32_t cellOf(double position, std::uint32_t count) const {
        const double cell = position * perPixel_;
        return cell > 0 ? static_cast<std::uint32_t>(std::min(cell, count - 1.0)) : 0;
    }

    [[nodiscard]] std::span<const GridEntry> run(std::uint32_t first, std::uint32_t end) const {
        return {entries_.data() + first, end - first};
    }

    // Of the largest ball in the grid.
    double radius_ = 0;
    double perPixel_ = 0;
    std::uint32_t columns_ = 0;
    std::uint32_t rows_ = 0;
    std::vector<std::uint32_t> starts_;
    std::vector<GridEntry> entries_;
    std::vector<GridEntry> large_;
};

} // namespace

GasResult collideAll(std::span<Ball> balls, Vec2 stage, double bounce, std::size_t mostTests) {
    GasResult result;
    if (balls.size() < 2)
        return result;
    BallGrid(balls, stage).forEachRun([&](const GridEntry& entry, std::span<const GridEntry> others) {
        for (const GridEntry& other : others) {
            const Vec2 between = other.pos - entry.pos;
            const double reach = entry.radius + other.radius;
            if (dot(between, between) < reach * reach &&
                collide(balls[entry.ball], balls[other.ball], bounce))
                ++result.bounces;
        }
        result.tests += others.size();
        return result.tests <= mostTests;
    });
    return result;
}

} // namespace motionlab
