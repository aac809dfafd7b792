#include "core/math/ray_tree.h"

#include "core/math/bounds.h"
#include "core/math/intersection.h"

#include <array>
#include <bit>

namespace motionlab {
namespace {

constexpr std::size_t raysInALeaf = 8;

} // namespace

RayTree::RayTree(std::span<const Heading> rays, int ranks)
    : ranks_(ranks), nodes_(2 * std::bit_ceil(rays.size() / raysInALeaf + 1)) {
    rays_.reserve(rays.size());
    for (const bool backwards : {false, true}) {
        for (const Heading& ray : rays) {
            if (ray.isBackwards == backwards)
                rays_.push_back({ray.start, backwards ? -ray.unit : ray.unit, ray.index,
                                 ray.rank + (backwards ? ranks : 0)});
        }
    }
    if (!rays_.empty())
        build(1, rays_);
}

void RayTree::build(std::size_t node, std::span<const Ray> rays) {
    const std::size_t middle = rays.size() / 2;
    const Vec2 origin = rays[middle].start;
    const Vec2 unit = rays[middle].unit;
    bounds::Box box;
    for (const Ray& ray : rays) {
        const Vec2 turned{dot(unit, ray.start - origin), cross(unit, ray.start - origin)};
        box = merged(box, {turned, turned});
    }
    const Vec2 centre = (box.low + box.high) / 2;
    const Vec2 half = box.high - centre;
    nodes_[node] = {origin + unit * centre.x + perpendicular(unit) * centre.y, unit * half.x,
                    perpendicular(unit) * half.y, 2 * (half.x + half.y), rays};
    if (rays.size() <= raysInALeaf) {
        leaves_.push_back(node);
        return;
    }
    build(2 * node, rays.first(middle));
    build(2 * node + 1, rays.subspan(middle));
}

void RayTree::pairBatch(std::size_t batch, const Visit& visit) const {
    searchAhead(nodes_[leaves_[batch]], true, visit);
}

void RayTree::pairWithLine(const Heading& line, const Visit& visit) const {
    const std::array<Ray, 2> halves{{{line.start, line.unit, line.index, line.rank},
                                     {line.start, -line.unit, line.index, line.rank + ranks_}}};
    for (std::size_t half = 0; half < halves.size() && !rays_.empty(); ++half)
        searchAhead({.centre = line.start, .rays = std::span(halves).subspan(half, 1)}, false, visit);
}

void RayTree::searchAhead(const Node& own, bool isRay, const Visit& visit) const {
    const int low = own.rays.front().rank + 1;
    const int high = own.rays.back().rank + ranks_ - 1;
    search({own, isRay, low, high, visit}, 1);
    // Past the whole turn. These are a separate search, so they must not be found twice.
    search({own, isRay, 0, std::min(high - 2 * ranks_, low - 1), visit}, 1);
}

// In the terms of working.h u x v is positive here, so t >= 0 needs w x u >= 0, and s >= 0 needs w x v >= 0.
void RayTree::search(const Query& query, std::size_t node) const {
    const Node& own = query.own;
    const Node& box = nodes_[node];
    if (box.rays.back().rank < query.low || box.rays.front().rank > query.high)
        return;
    const Vec2 gap = box.centre - own.centre;
    const double doubt = Heading::doubtOf(detail::taxicabLength(gap) + box.size + own.size, own.centre);
    const auto allFail = [&](Vec2 unit) {
        const auto reach = [unit](const Node& of) {
            return std::abs(cross(of.along, unit)) + std::abs(cross(of.across, unit));
        };
        return cross(gap, unit) + reach(box) + reach(own) < -doubt;
    };
    const auto spanOf = [](std::span<const Ray> rays) { return rays.back().rank - rays.front().rank; };
    // Within half a turn, what fails for the first and the last direction fails for all between.
    const auto failsAlong = [&](std::span<const Ray> rays) {
        return spanOf(rays) < ranks_ && allFail(rays.front().unit) && allFail(rays.back().unit);
    };
    // Rays at a right angle or more cannot meet if one starts behind the other.
    const auto areBehind = [&](Vec2 unit) {
        return std::max(dot(unit, box.rays.front().unit), dot(unit, box.rays.back().unit)) <
                   -4 * Heading::angleError &&
               allFail(perpendicular(unit));
    };
    const bool areNarrow = std::max(spanOf(own.rays), spanOf(box.rays)) < ranks_;
    if (failsAlong(own.rays) ||
        (query.isRay && (failsAlong(box.rays) ||
                         (areNarrow && areBehind(own.rays.front().unit) && areBehind(own.rays.back().unit)))))
        return;
    if (box.rays.size() > raysInALeaf) {
        search(query, 2 * node);
        search(query, 2 * node + 1);
        return;
    }
    for (const Ray& one : own.rays) {
        for (const Ray& other : box.rays) {
            const Vec2 w = other.start - one.start;
            if (cross(w, one.unit) < -doubt || (query.isRay && cross(w, other.unit) < -doubt))
                continue;
            const int ahead = (other.rank - one.rank + 2 * ranks_) % (2 * ranks_);
            if (ahead > 0 && ahead < ranks_ && other.rank >= query.low && other.rank <= query.high)
                query.visit(one.index, other.index);
        }
    }
}

} // namespace motionlab
