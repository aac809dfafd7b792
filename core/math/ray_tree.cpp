#include "core/math/ray_tree.h"

#include "core/math/bounds.h"
#include "core/math/intersection.h"

#include <bit>
#include <numeric>

namespace motionlab {
namespace {

constexpr std::size_t raysInALeaf = 8;

// More than a cross product can be out by, of a unit vector and a gap of that size near that point.
double doubtOf(double gap, Vec2 point) {
    return 4 * Heading::angleError * gap + 1e-14 * detail::taxicabLength(point) + 1e-290;
}

} // namespace

RayTree::RayTree(std::span<const Heading> rays, int ranks)
    : ranks_(ranks), starts_(2 * ranks + 1), nodes_(2 * std::bit_ceil(rays.size() / raysInALeaf + 1)) {
    rays_.reserve(rays.size());
    for (const bool backwards : {false, true}) {
        for (const Heading& ray : rays) {
            if (ray.isBackwards != backwards)
                continue;
            rays_.push_back({ray.start, backwards ? -ray.unit : ray.unit, ray.index});
            ++starts_[ray.rank + (backwards ? ranks : 0) + 1];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    if (!rays_.empty())
        build(1, 0, rays_.size());
}

void RayTree::build(std::size_t node, std::size_t first, std::size_t end) {
    const std::size_t middle = (first + end) / 2;
    const auto [origin, unit, index] = rays_[middle];
    bounds::Box box;
    for (std::size_t i = first; i < end; ++i) {
        const Vec2 turned{dot(unit, rays_[i].start - origin), cross(unit, rays_[i].start - origin)};
        box = merged(box, {turned, turned});
    }
    const Vec2 centre = (box.low + box.high) / 2;
    const Vec2 half = box.high - centre;
    nodes_[node] = {origin + unit * centre.x + perpendicular(unit) * centre.y, unit * half.x,
                    perpendicular(unit) * half.y, 2 * (half.x + half.y)};
    if (end - first > raysInALeaf) {
        build(2 * node, first, middle);
        build(2 * node + 1, middle, end);
    }
}

void RayTree::search(const Heading& heading, LineKind kind, const std::function<void(int)>& visit) const {
    const bool isRay = kind == LineKind::Ray;
    for (const bool backwards : {false, true}) {
        if (isRay && backwards != heading.isBackwards)
            continue;
        // The rays that are less than half a turn further round.
        const auto searchRanks = [&](int low, int high) {
            search({heading.start, backwards ? -heading.unit : heading.unit, isRay, starts_[low],
                    starts_[high], visit},
                   1, 0, rays_.size());
        };
        const int own = heading.rank + (backwards ? ranks_ : 0);
        searchRanks(own + 1, std::min(own + ranks_, 2 * ranks_));
        if (backwards)
            searchRanks(0, heading.rank);
    }
}

// In the terms of working.h u x v is positive here, so t >= 0 needs w x u >= 0, and s >= 0 needs w x v >= 0.
void RayTree::search(const Query& query, std::size_t node, std::size_t first, std::size_t end) const {
    const std::size_t low = std::max(first, query.first);
    const std::size_t high = std::min(end, query.end);
    if (low >= high)
        return;
    const Node& box = nodes_[node];
    const Vec2 gap = box.centre - query.start;
    const double doubt = doubtOf(detail::taxicabLength(gap) + box.size, query.start);
    const auto allFail = [&](Vec2 unit) {
        return cross(gap, unit) + std::abs(cross(box.along, unit)) + std::abs(cross(box.across, unit)) <
               -doubt;
    };
    // What fails for the first and the last direction fails for all between.
    if (allFail(query.unit) || (query.isRay && allFail(rays_[low].unit) && allFail(rays_[high - 1].unit)))
        return;
    if (end - first > raysInALeaf) {
        const std::size_t middle = (first + end) / 2;
        search(query, 2 * node, first, middle);
        search(query, 2 * node + 1, middle, end);
        return;
    }
    for (const Ray& ray : std::span(rays_).subspan(low, high - low)) {
        const Vec2 w = ray.start - query.start;
        if (cross(w, query.unit) >= -doubt && (!query.isRay || cross(w, ray.unit) >= -doubt))
            query.visit(ray.index);
    }
}

} // namespace motionlab
