#include "core/physics/gas.h"

#include "core/math/box_grid.h"

#include <algorithm>
#include <cstdint>

namespace motionlab {
namespace {

struct BallPair {
    // Since they touched, in frames.
    double ago = 0;
    std::uint32_t one = 0;
    std::uint32_t other = 0;
};

class Collider {
public:
    Collider(std::span<Ball> balls, Vec2 stage, double bounce, bool alongPaths)
        : balls_(balls), stage_(stage), bounce_(bounce), alongPaths_(alongPaths), flown_(balls.size(), 1) {}

    GasResult run(std::size_t mostTests) {
        // A ball that was struck may strike another in the same frame. A crowd leaves that to the next.
        const std::size_t rounds = std::clamp<std::size_t>(2000 / (balls_.size() + 1), 1, 8);
        for (std::size_t round = 0; round < rounds; ++round) {
            const BoxGrid grid(balls_, {{}, stage_}, [this](const Ball& ball) { return boxOf(ball); });
            const std::size_t tests = grid.tests(mostTests);
            // Paths and further rounds are a refinement, and must leave the caller time to go on.
            if (result_.tests + tests > mostTests / 2 && (alongPaths_ || round > 0))
                return round > 0 ? result_ : Collider(balls_, stage_, bounce_, false).run(mostTests);
            result_.tests += tests;
            if (tests > mostTests || !collideNeighbours(grid))
                break;
        }
        return result_;
    }

private:
    [[nodiscard]] bounds::Box boxOf(const Ball& ball) const {
        const Vec2 half = ball.vel * (alongPaths_ ? 0.5 : 0);
        const Vec2 reach = Vec2{std::abs(half.x), std::abs(half.y)} + Vec2{1, 1} * std::abs(ball.radius);
        return {ball.pos - half - reach, ball.pos - half + reach};
    }

    // Whether they overlap now, or did on their paths.
    [[nodiscard]] bool haveMet(std::uint32_t one, std::uint32_t other) const {
        const Vec2 between = balls_[other].pos - balls_[one].pos;
        const Vec2 velocity = balls_[other].vel - balls_[one].vel;
        const double closestAgo = dot(between, velocity) / (dot(velocity, velocity) + 1e-300);
        // Holds it from 0 to 1, with no branch.
        const double ago = alongPaths_ ? (std::abs(closestAgo) - std::abs(closestAgo - 1) + 1) / 2 : 0;
        const Vec2 closest = between - velocity * ago;
        const double reach = balls_[one].radius + balls_[other].radius;
        return dot(closest, closest) < reach * reach;
    }

    [[nodiscard]] std::optional<double> sinceTouch(std::uint32_t one, std::uint32_t other) const {
        if (!alongPaths_ && !haveMet(one, other))
            return std::nullopt;
        return timeSinceTouch(balls_[one], balls_[other], std::min(flown_[one], flown_[other]));
    }

    // Tells whether any bounced.
    bool collideNeighbours(const BoxGrid& grid) {
        // A heap has millions of pairs, too many to keep and sort.
        constexpr std::size_t mostPairsInOrder = 1 << 15;
        const int before = result_.bounces;
        std::vector<BallPair> pairs;
        grid.findOverlaps([&](BoxGrid::Pairs near) {
            // Every pair is written down and only a hit is kept, since a branch could not be predicted.
            std::size_t count = pairs.size();
            pairs.resize(count + near.size());
            for (const auto& [one, other] : near) {
                pairs[count] = {0, one, other};
                count += haveMet(one, other) ? 1 : 0;
            }
            pairs.resize(count);
            if (pairs.size() > mostPairsInOrder)
                collideEarliestFirst(std::exchange(pairs, {}));
        });
        collideEarliestFirst(std::move(pairs));
        return result_.bounces > before;
    }

    void collideEarliestFirst(std::vector<BallPair> pairs) {
        for (BallPair& pair : pairs)
            pair.ago = sinceTouch(pair.one, pair.other).value_or(0);
        std::stable_sort(pairs.begin(), pairs.end(), [](auto& a, auto& b) { return a.ago > b.ago; });
        for (const BallPair& pair : pairs) {
            // An earlier bounce may have turned either of them since.
            if (const auto ago = sinceTouch(pair.one, pair.other)) {
                bounceEarlier(balls_[pair.one], balls_[pair.other], bounce_, *ago);
                flown_[pair.one] = flown_[pair.other] = *ago;
                ++result_.bounces;
            }
            // They are no longer closing, so this only parts them if they still overlap.
            collide(balls_[pair.one], balls_[pair.other], bounce_);
        }
    }

    std::span<Ball> balls_;
    Vec2 stage_;
    double bounce_;
    bool alongPaths_;
    // For how much of the frame each ball has had its velocity.
    std::vector<double> flown_;
    GasResult result_;
};

} // namespace

GasResult collideAll(std::span<Ball> balls, Vec2 stage, double bounce, std::size_t mostTests) {
    return Collider(balls, stage, bounce, false).run(mostTests);
}

GasMove moveAll(std::span<Ball> balls, Vec2 stage, double bounce) {
    GasMove move{stage, bounce};
    for (std::size_t i = 0; i < balls.size(); ++i) {
        balls[i].pos += balls[i].vel;
        const Ball unhindered = balls[i];
        keepInBox(balls[i], stage, bounce);
        if (balls[i].pos != unhindered.pos)
            move.stopped.emplace_back(i, unhindered);
    }
    return move;
}

GasResult collideAfter(const GasMove& move, std::span<Ball> balls, double bounce, std::size_t mostTests) {
    // A ball may have met another on its way to the side, so the sides come last.
    for (const auto& [index, unhindered] : move.stopped) {
        Ball stopped = unhindered;
        keepInBox(stopped, move.stage, move.bounce);
        if (index < balls.size() && balls[index] == stopped)
            balls[index] = unhindered;
    }
    const GasResult result = Collider(balls, move.stage, bounce, true).run(mostTests);
    for (Ball& ball : balls)
        keepInBox(ball, move.stage, move.bounce);
    return result;
}

} // namespace motionlab
