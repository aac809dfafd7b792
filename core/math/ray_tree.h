#pragma once

#include "core/math/headings.h"

#include <functional>

namespace motionlab {

// Rays in the order of their angles. Rays that do not cross are in that order from side to side as well, so
// neighbours' starts fit a slim box along their direction, and most of the tree is soon ruled out.
class RayTree {
public:
    // `rays` are in the order of headingsOf(), whose ranks are all below `ranks`.
    RayTree(std::span<const Heading> rays, int ranks);

    // Calls `visit` with the index of each ray that this ray or line may meet, if they are not parallel. Of
    // two rays, only one finds the other.
    void search(const Heading& heading, LineKind kind, const std::function<void(int)>& visit) const;

private:
    struct Ray {
        Vec2 start;
        Vec2 unit;
        int index = 0;
    };

    // A box around the starts, with half its sides as vectors.
    struct Node {
        Vec2 centre;
        Vec2 along;
        Vec2 across;
        double size = 0;
    };

    struct Query {
        Vec2 start;
        Vec2 unit;
        bool isRay = true;
        std::size_t first = 0;
        std::size_t end = 0;
        const std::function<void(int)>& visit;
    };

    void build(std::size_t node, std::size_t first, std::size_t end);
    void search(const Query& query, std::size_t node, std::size_t first, std::size_t end) const;

    int ranks_;
    // Those that run forwards, and then those that run backwards: a whole turn.
    std::vector<Ray> rays_;
    // Where each of the turn's 2 * ranks directions begins.
    std::vector<std::size_t> starts_;
    // The halves of node n are 2n and 2n + 1.
    std::vector<Node> nodes_;
};

} // namespace motionlab
