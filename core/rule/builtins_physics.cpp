#include "core/physics/response.h"
#include "core/rule/builtin.h"

namespace motionlab::rule {

std::vector<BuiltIn> physicsBuiltIns() {
    constexpr int cost = 8;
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
    };
}

} // namespace motionlab::rule
