#pragma once

#include <cmath>
#include <numbers>

// x points right and y down, so a growing angle turns clockwise on screen.
namespace motionlab {

struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
};

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Vec3&) const = default;
};

template <typename V>
concept Vector = std::is_same_v<V, Vec2> || std::is_same_v<V, Vec3>;

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator*(Vec2 v, double k) {
    return {v.x * k, v.y * k};
}
constexpr Vec2 operator/(Vec2 v, double k) {
    return {v.x / k, v.y / k};
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
// The signed area of the parallelogram: positive when b is clockwise from a on screen.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
// A quarter turn clockwise on screen.
constexpr Vec2 perpendicular(Vec2 v) {
    return {-v.y, v.x};
}

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator*(Vec3 v, double k) {
    return {v.x * k, v.y * k, v.z * k};
}
constexpr Vec3 operator/(Vec3 v, double k) {
    return {v.x / k, v.y / k, v.z / k};
}
constexpr double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <Vector V>
constexpr V operator-(V v) {
    return v * -1.0;
}
template <Vector V>
constexpr V operator*(double k, V v) {
    return v * k;
}
template <Vector V>
constexpr V& operator+=(V& a, V b) {
    return a = a + b;
}
template <Vector V>
constexpr V& operator-=(V& a, V b) {
    return a = a - b;
}
template <Vector V>
double length(V v) {
    return std::sqrt(dot(v, v));
}

// The zero vector has no direction, and stays zero.
template <Vector V>
V normalize(V v) {
    const double size = length(v);
    return size == 0 ? V{} : v / size;
}

constexpr double radians(double angle) {
    return angle * std::numbers::pi / 180;
}
constexpr double degrees(double angle) {
    return angle * 180 / std::numbers::pi;
}

} // namespace motionlab
