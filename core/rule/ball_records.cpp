#include "core/rule/ball_records.h"

#include "core/physics/gas.h"

#include <utility>

namespace motionlab::rule {
namespace {

constexpr std::int64_t workPerBall = 20;
constexpr std::int64_t workPerPair = 3;

struct PairOffsets {
    int x = 0;
    int y = 0;
};

std::optional<PairOffsets> pairOffsets(const Records& records, std::string_view vector, std::string_view x,
                                       std::string_view y) {
    if (const auto whole = records.offset(vector, Type::Vector2))
        return PairOffsets{*whole, *whole + 1};
    const auto first = records.offset(x, Type::Number);
    const auto second = records.offset(y, Type::Number);
    return first && second ? std::optional(PairOffsets{*first, *second}) : std::nullopt;
}

// Copies the records out as balls, lets `change` work on them, and copies them back.
template <typename Change>
void changeAsBalls(World& world, const Records& records, Change change) {
    if (records.size() == 0 || !world.charge(workPerBall * records.size()))
        return;
    const auto pos = pairOffsets(records, "pos", "x", "y");
    const auto vel = pairOffsets(records, "vel", "vx", "vy");
    const auto radius = records.offset("r", Type::Number);
    const auto mass = records.offset("mass", Type::Number);
    if (!pos || !vel || !radius)
        return world.fail({TRANSLATABLE(
            "core",
            "Each ball in the list needs a position, a velocity and a radius, like this: {pos: vec(50, 50), vel: vec(2, 0), r: 10}.")});

    std::vector<Ball> balls;
    balls.reserve(records.size());
    for (int i = 0; i < records.size(); ++i) {
        const auto record = [cells = records[i]](int offset) { return cells[offset].number(); };
        balls.push_back({{record(pos->x), record(pos->y)},
                         {record(vel->x), record(vel->y)},
                         record(*radius),
                         mass ? record(*mass) : 1});
        if (balls.back().radius <= 0 || balls.back().mass <= 0)
            return world.fail(
                {TRANSLATABLE("core",
                              "Ball %1 of the list, counted from 0, needs its r and its mass to be above 0."),
                 {std::to_string(i)}});
    }
    change(std::span(balls));
    for (int i = 0; i < records.size(); ++i) {
        const Ball& ball = balls[i];
        if (!std::isfinite(ball.pos.x + ball.pos.y + ball.vel.x + ball.vel.y))
            return world.fail({TRANSLATABLE(
                "core", "The balls have become too fast to work out. Keep bounce between 0 and 1.")});
        Cell* record = records[i];
        record[pos->x] = ball.pos.x;
        record[pos->y] = ball.pos.y;
        record[vel->x] = ball.vel.x;
        record[vel->y] = ball.vel.y;
    }
}

std::optional<GasMove>& moveOf(World& world, const Records& records) {
    const auto index = std::ranges::find(world.movedLists, records.list()) - world.movedLists.begin();
    if (index == std::ssize(world.moves)) {
        world.movedLists.push_back(records.list());
        world.moves.emplace_back();
    }
    world.charge(index);
    return world.moves[index];
}

} // namespace

void moveRecords(World& world, const Records& records, double bounce) {
    changeAsBalls(world, records, [&](std::span<Ball> balls) {
        moveOf(world, records) = moveAll(balls, world.size, bounce);
    });
}

double collideRecords(World& world, const Records& records, double bounce) {
    GasResult result;
    changeAsBalls(world, records, [&](std::span<Ball> balls) {
        const auto mostTests = static_cast<std::size_t>(world.workLeft / workPerPair);
        // A rule that moves the balls itself may take any step, so then their paths are not known.
        const std::optional<GasMove> move = std::exchange(moveOf(world, records), std::nullopt);
        result = move ? collideAfter(*move, balls, bounce, mostTests)
                      : collideAll(balls, world.size, bounce, mostTests);
        world.charge(workPerPair * static_cast<std::int64_t>(result.tests));
    });
    return result.bounces;
}

} // namespace motionlab::rule
