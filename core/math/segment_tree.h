#pragma once

#include "core/math/bounds.h"

#include <span>
#include <vector>

namespace motionlab {

// A k-d tree over the four coordinates of segments. It serves as a grid whose cells halve wherever
// segments crowd, and long segments fall into cells of their own, so neither clusters nor a few
// long lines slow a search.
class SegmentTree {
public:
    struct Segment {
        Vec2 a;
        Vec2 b;
        int index = 0;
        bool hasFractions = false;
    };

    struct Node {
        bounds::Box starts;
        bounds::Box ends;
        std::span<Segment> segments;
        // The two halves are neighbours in the list of nodes; 0 in a leaf.
        std::size_t firstHalf = 0;
    };

    explicit SegmentTree(std::vector<Segment> segments);
    SegmentTree(const SegmentTree&) = delete;
    SegmentTree& operator=(const SegmentTree&) = delete;

    // The root comes first. Empty if there are no segments.
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }

    // Calls `visit` with each segment under the node that the probe may meet.
    template <typename Visit>
    void search(const Node& node, const bounds::Probe& probe, const Visit& visit) const {
        if (!probe.mayMeet(node.starts, node.ends))
            return;
        if (node.firstHalf == 0) {
            search(node.segments, probe, visit);
        } else {
            search(nodes_[node.firstHalf], probe, visit);
            search(nodes_[node.firstHalf + 1], probe, visit);
        }
    }

    template <typename Visit>
    static void search(std::span<const Segment> segments, const bounds::Probe& probe, const Visit& visit) {
        for (const Segment& segment : segments) {
            if (probe.mayMeet(segment.a, segment.b))
                visit(segment);
        }
    }

private:
    void divide(std::size_t index, int depth);

    std::vector<Segment> segments_;
    std::vector<Node> nodes_;
};

} // namespace motionlab
