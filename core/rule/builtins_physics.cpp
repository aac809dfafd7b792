#include "core/physics/contact.h"
#include "core/physics/response.h"
#include "core/physics/sweep.h"
#include "core/rule/ball_records.h"
#include "core/rule/builtin.h"

namespace motionlab::rule {
namespace {

constexpr std::int64_t workPerWall = 8;

Walls wallsOf(World& world, const Lines& lines) {
    world.charge(workPerWall * static_cast<std::int64_t>(lines.size()));
    return stageWalls(lines, world.size);
}

struct RayRecord {
    double distance = 0;
    Vec2 point;
    Vec2 normal;

    static std::vector<Field> fields() {
        return {{"distance", Type::Number}, {"point", Type::Vector2}, {"normal", Type::Vector2}};
    }
};

// A ray that hits nothing, from outside the stage or with no direction, ends where it starts.
RayRecord rayRecord(World& world, const Lines& lines, Vec2 from, Vec2 direction) {
    const RayHit hit = castRay(from, direction, wallsOf(world, lines)).value_or(RayHit{.point = from});
    return {hit.distance, hit.point, hit.normal};
}

struct SweepRecord {
    Vec2 pos;
    Vec2 vel;
    double bounces = 0;
    Vec2 normal;

    static std::vector<Field> fields() {
        return {{"pos", Type::Vector2},
                {"vel", Type::Vector2},
                {"bounces", Type::Number},
                {"normal", Type::Vector2}};
    }
};

SweepRecord sweepRecord(World& world, const Lines& lines, const Ball& ball, double bounce, double gravity) {
    const SweepResult end = sweep(ball, lines, {world.size, bounce, gravity});
    world.charge(workPerWall * static_cast<std::int64_t>(end.tests));
    return {end.pos, end.vel, static_cast<double>(end.bounces), end.normal};
}

} // namespace

std::vector<BuiltIn> physicsBuiltIns() {
    constexpr int cost = 8;
    constexpr int wallsCost = 80;
    return {
        {"normal(a, b)",
         TRANSLATABLE(
             "core",
             "The vector of length 1 at right angles to the wall from point a to point b, a quarter turn clockwise."),
         overloads([](Vec2 a, Vec2 b) { return normalize(perpendicular(b - a)); }), cost},
        {"reflect(v, n)",
         TRANSLATABLE("core",
                      "The velocity v after bouncing off a wall whose normal is n. Both are vectors."),
         overloads([](Vec2 v, Vec2 n) { return reflect(v, n); },
                   [](Vec3 v, Vec3 n) { return reflect(v, n); }),
         cost},
        {"slide(v, n)",
         TRANSLATABLE(
             "core",
             "The part of the velocity v that runs along a wall whose normal is n. Both are vectors."),
         overloads([](Vec2 v, Vec2 n) { return slide(v, n); }, [](Vec3 v, Vec3 n) { return slide(v, n); }),
         cost},
        {"nearest(p, a, b)",
         TRANSLATABLE("core", "The point of the segment from a to b that is nearest to the point p."),
         overloads([](Vec2 p, Vec2 a, Vec2 b) { return nearestOnSegment(p, a, b); }), cost},
        {"castRay(from, direction)",
         TRANSLATABLE(
             "core",
             "Where a ray first hits a wall or a side of the stage. The result has a distance, a point and a normal."),
         overloads([](World& world, const Lines& lines, Vec2 from, Vec2 direction) {
             return rayRecord(world, lines, from, direction);
         }),
         wallsCost},
        {"timeToWall(pos, vel, r)",
         TRANSLATABLE(
             "core",
             "The part of the frame, from 0 to 1, that passes before a ball of radius r hits a wall. It is 1 if the ball hits none."),
         overloads([](World& world, const Lines& lines, Vec2 pos, Vec2 vel, double r) {
             return timeToFirstWall(pos, r, vel, wallsOf(world, lines));
         }),
         wallsCost},
        {"wallNormal(pos)",
         TRANSLATABLE("core", "The vector of length 1 that points from the nearest wall towards pos."),
         overloads([](World& world, const Lines& lines, Vec2 pos) {
             return awayFromNearest(pos, wallsOf(world, lines));
         }),
         wallsCost},
        {"sweep(pos, vel, r, bounce, gravity)",
         TRANSLATABLE(
             "core",
             "Takes a ball through one frame, testing its whole path against the walls. The result has the new pos and vel. Add gravity to vel first: here it only tells resting from bouncing."),
         overloads([](World& world, const Lines& lines, Vec2 pos, Vec2 vel, double r, double bounce,
                      double gravity) {
             return sweepRecord(world, lines, {pos, vel, r}, bounce, gravity);
         }),
         wallsCost},
        {"moveAll(balls, bounce)",
         TRANSLATABLE(
             "core",
             "Moves every ball of a list and bounces it off the sides of the stage. Each needs pos, vel and r."),
         overloads([](World& world, Records balls, double bounce) { moveRecords(world, balls, bounce); }),
         cost},
        {"collideAll(balls, bounce)",
         TRANSLATABLE(
             "core",
             "Bounces the balls of a list off one another, and gives the number of bounces. Each needs pos, vel and r, and may have a mass."),
         overloads(
             [](World& world, Records balls, double bounce) { return collideRecords(world, balls, bounce); }),
         cost},
    };
}

} // namespace motionlab::rule
