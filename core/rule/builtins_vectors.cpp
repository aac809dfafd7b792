#include "core/rule/builtin.h"

namespace motionlab::rule {

std::vector<BuiltIn> vectorBuiltIns() {
    constexpr int rootCost = 8;
    return {
        {"vec(x, y)", TRANSLATABLE("core", "A vector with these components. vec(x, y, z) has three."),
         overloads(
             [](double x, double y) {
                 return Vec2{x, y};
             },
             [](double x, double y, double z) {
                 return Vec3{x, y, z};
             })},
        {"length(v)", TRANSLATABLE("core", "The length of the vector v."),
         overloads([](Vec2 v) { return length(v); }, [](Vec3 v) { return length(v); }), rootCost},
        {"dist(a, b)",
         TRANSLATABLE("core", "The distance between two points: two vectors, or dist(x1, y1, x2, y2)."),
         overloads([](Vec2 a, Vec2 b) { return length(b - a); }, [](Vec3 a, Vec3 b) { return length(b - a); },
                   [](double x1, double y1, double x2, double y2) {
                       return length(Vec2{x2 - x1, y2 - y1});
                   }),
         rootCost},
        {"normalize(v)",
         TRANSLATABLE("core",
                      "The vector of length 1 in the direction of the vector v. The zero vector stays zero."),
         overloads([](Vec2 v) { return normalize(v); }, [](Vec3 v) { return normalize(v); }), rootCost},
        {"dot(a, b)",
         TRANSLATABLE("core", "The dot product of two vectors: 0 when they are at right angles."),
         overloads([](Vec2 a, Vec2 b) { return dot(a, b); }, [](Vec3 a, Vec3 b) { return dot(a, b); })},
        {"cross(a, b)",
         TRANSLATABLE(
             "core",
             "The cross product of two vectors: in 2D a number, 0 when they are parallel; in 3D a vector at right angles to both."),
         overloads([](Vec2 a, Vec2 b) { return cross(a, b); }, [](Vec3 a, Vec3 b) { return cross(a, b); })},
        {"lerp(a, b, t)",
         TRANSLATABLE("core", "The number or vector that is t of the way from a to b: a at 0, b at 1."),
         overloads([](double a, double b, double t) { return a + (b - a) * t; },
                   [](Vec2 a, Vec2 b, double t) { return a + (b - a) * t; },
                   [](Vec3 a, Vec3 b, double t) { return a + (b - a) * t; })},
    };
}

} // namespace motionlab::rule
