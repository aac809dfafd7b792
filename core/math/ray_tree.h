#pragma once

#include "core/math/headings.h"

#include <functional>

namespace motionlab {

// Rays in the order of their angles. Rays that do not cross are in that order from side to side as well, so
// neighbours' starts fit a slim box along their direction, and most of the tree is soon ruled out.
class RayTree {
public:
    // Gets the indices of two that may meet, and are not parallel.
    using Visit = std::function<void(int, int)>;

    // `rays` are in the order of headingsOf(), whose ranks are all below `ranks`.
    RayTree(std::span<const Heading> rays, int ranks);
    RayTree(const RayTree&) = delete;
    RayTree& operator=(const RayTree&) = delete;

    // The rays are paired with each other a few at a time. All the batches together visit each pair once.
    [[nodiscard]] std::size_t batchCount() const { return leaves_.size(); }
    void pairBatch(std::size_t batch, const Visit& visit) const;
    void pairWithLine(const Heading& line, const Visit& visit) const;

private:
    struct Ray {
        Vec2 start;
        Vec2 unit;
        int index = 0;
        // Round the whole turn, so those that run backwards have `ranks` more.
        int rank = 0;
    };
    struct Node {
        // A box around the starts, with half its sides as vectors.
        Vec2 centre;
        Vec2 along;
        Vec2 across;
        double size = 0;
        std::span<const Ray> rays;
    };
    // Looks among the ranks from `low` to `high` for rays that are less than half a turn further round.
    struct Query {
        const Node& own;
        // Half a line has no start to stop at.
        bool isRay = true;
        int low = 0;
        int high = 0;
        const Visit& visit;
    };

    void build(std::size_t node, std::span<const Ray> rays);
    void searchAhead(const Node& own, bool isRay, const Visit& visit) const;
    void search(const Query& query, std::size_t node) const;

    int ranks_;
    std::vector<Ray> rays_;
    // The halves of node n are 2n and 2n + 1.
    std::vector<Node> nodes_;
    std::vector<std::size_t> leaves_;
};

} // namespace motionlab
