#include "core/sketch/library/native.h"

// The part of PVector that sketches spend their time in. The rest is in `text/vector.pde`.
namespace motionlab::sketch::library {
namespace {

struct Floats {
    float x = 0;
    float y = 0;
    float z = 0;

    Floats operator+(const Floats& v) const { return {x + v.x, y + v.y, z + v.z}; }
    Floats operator-(const Floats& v) const { return {x - v.x, y - v.y, z - v.z}; }
    Floats operator*(float n) const { return {x * n, y * n, z * n}; }
    Floats operator/(float n) const { return {x / n, y / n, z / n}; }
    [[nodiscard]] float dot(const Floats& v) const { return x * v.x + y * v.y + z * v.z; }
    [[nodiscard]] float length() const { return std::sqrt(dot(*this)); }
    [[nodiscard]] Floats unit() const { return length() == 0 ? *this : *this / length(); }
};

Value* floatCells(const Call& c, Value vector) {
    if (!vector.is(Kind::Record) || c.vm.heap.sizeOf(vector) < 3)
        refuseValue(vector);
    return c.vm.heap[vector];
}

Floats floatsOf(const Call& c, Value vector) {
    const Value* cells = floatCells(c, vector);
    const auto part = [&](int i) { return cells[i].isNumber() ? static_cast<float>(cells[i].number()) : 0; };
    return {part(0), part(1), part(2)};
}

Floats ownFloats(const Call& c) {
    return floatsOf(c, c.self);
}

// A vector, or two or three numbers.
Floats givenFloats(const Call& c) {
    return c.count() == 1 ? floatsOf(c, c[0]) : Floats{c.single(0), c.single(1), c.has(2) ? c.single(2) : 0};
}

Value put(const Call& c, Value vector, const Floats& parts) {
    Value* cells = floatCells(c, vector);
    cells[0] = parts.x;
    cells[1] = parts.y;
    cells[2] = parts.z;
    return vector;
}

// Into the argument at `index` if there is one, and otherwise into a new vector.
Value result(const Call& c, int index, const Floats& parts) {
    return put(c,
               c[index].isNothing() ? c.vm.heap.allocate(Kind::Record, 3, hostOf(c).vectorClass) : c[index],
               parts);
}

} // namespace

Entries javaVectorNatives() {
    return {
        {"PVector#set", [](const Call& c) { put(c, c.self, givenFloats(c)); }},
        {"PVector#copy", [](const Call& c) { return result(c, 0, ownFloats(c)); }},
        {"PVector#add", [](const Call& c) { put(c, c.self, ownFloats(c) + givenFloats(c)); }},
        {"PVector#sub", [](const Call& c) { put(c, c.self, ownFloats(c) - givenFloats(c)); }},
        {"PVector#mult", [](const Call& c) { put(c, c.self, ownFloats(c) * c.single(0)); }},
        {"PVector#div", [](const Call& c) { put(c, c.self, ownFloats(c) / c.single(0)); }},
        {"PVector#mag", [](const Call& c) { return ownFloats(c).length(); }},
        {"PVector#magSq", [](const Call& c) { return ownFloats(c).dot(ownFloats(c)); }},
        {"PVector#dot", [](const Call& c) { return ownFloats(c).dot(givenFloats(c)); }},
        {"PVector#dist", [](const Call& c) { return (ownFloats(c) - floatsOf(c, c[0])).length(); }},
        {"PVector#normalize", [](const Call& c) { put(c, c.self, ownFloats(c).unit()); }},
        {"PVector#setMag", [](const Call& c) { put(c, c.self, ownFloats(c).unit() * c.single(0)); }},
        {"PVector#limit",
         [](const Call& c) {
             if (const Floats v = ownFloats(c); v.dot(v) > c.single(0) * c.single(0))
                 put(c, c.self, v.unit() * c.single(0));
         }},
        {"PVector.add", [](const Call& c) { return result(c, 2, floatsOf(c, c[0]) + floatsOf(c, c[1])); }},
        {"PVector.sub", [](const Call& c) { return result(c, 2, floatsOf(c, c[0]) - floatsOf(c, c[1])); }},
        {"PVector.mult", [](const Call& c) { return result(c, 2, floatsOf(c, c[0]) * c.single(1)); }},
        {"PVector.div", [](const Call& c) { return result(c, 2, floatsOf(c, c[0]) / c.single(1)); }},
        {"PVector.dist", [](const Call& c) { return (floatsOf(c, c[0]) - floatsOf(c, c[1])).length(); }},
    };
}

} // namespace motionlab::sketch::library
