#include "core/math/segment_tree.h"

#include <array>

namespace motionlab {
namespace {

using Segment = SegmentTree::Segment;

constexpr std::size_t leafSize = 16;
// Halving the space need not halve the segments. From this depth on the segments are halved.
constexpr int deepestHalvedSpace = 64;

SegmentTree::Node nodeAround(std::span<Segment> segments) {
    bounds::Box starts{segments[0].a, segments[0].a};
    bounds::Box ends{segments[0].b, segments[0].b};
    for (const Segment& segment : segments) {
        starts = merged(starts, {segment.a, segment.a});
        ends = merged(ends, {segment.b, segment.b});
    }
    return {starts, ends, segments};
}

// Puts the segments of one half first, and returns how many they are.
std::size_t splitInTwo(const SegmentTree::Node& node, int depth) {
    const Vec2 startSpread = node.starts.high - node.starts.low;
    const Vec2 endSpread = node.ends.high - node.ends.low;
    const std::array spreads{startSpread.x, startSpread.y, endSpread.x, endSpread.y};
    const auto widest = std::max_element(spreads.begin(), spreads.end()) - spreads.begin();
    const auto end = widest < 2 ? &Segment::a : &Segment::b;
    const auto axis = widest % 2 == 0 ? &Vec2::x : &Vec2::y;
    const bounds::Box& box = widest < 2 ? node.starts : node.ends;
    const std::span<Segment> segments = node.segments;

    if (depth < deepestHalvedSpace) {
        const double middle = box.low.*axis / 2 + box.high.*axis / 2;
        // std::partition branches on each segment, which takes twice as long as always swapping.
        std::size_t count = 0;
        for (Segment& segment : segments) {
            const bool below = segment.*end.*axis < middle;
            std::swap(segment, segments[count]);
            count += below ? 1 : 0;
        }
        if (count > 0 && count < segments.size())
            return count;
    }
    const std::size_t half = segments.size() / 2;
    std::nth_element(segments.begin(), segments.begin() + static_cast<std::ptrdiff_t>(half), segments.end(),
                     [&](const Segment& p, const Segment& q) { return p.*end.*axis < q.*end.*axis; });
    return half;
}

} // namespace

SegmentTree::SegmentTree(std::vector<Segment> segments) : segments_(std::move(segments)) {
    if (segments_.empty())
        return;
    nodes_.reserve(4 * segments_.size() / leafSize + 1);
    nodes_.push_back(nodeAround(segments_));
    divide(0, 0);
}

void SegmentTree::divide(std::size_t index, int depth) {
    const std::span<Segment> segments = nodes_[index].segments;
    if (segments.size() <= leafSize)
        return;
    const std::size_t count = splitInTwo(nodes_[index], depth);
    const std::size_t firstHalf = nodes_.size();
    nodes_[index].firstHalf = firstHalf;
    nodes_.push_back(nodeAround(segments.first(count)));
    nodes_.push_back(nodeAround(segments.subspan(count)));
    divide(firstHalf, depth + 1);
    divide(firstHalf + 1, depth + 1);
}

} // namespace motionlab
