#include "core/math/vec.h"
#include "core/sketch/library/native.h"

// The part of p5.Vector that sketches spend their time in. The rest is in `text/vector.js`.
namespace motionlab::sketch::library {
namespace {

using vm::Shapes;

bool isVector(const Call& c, Value value) {
    return value.is(Kind::Object) && c.vm.shapes->rootOf(c.vm.heap.shapeOf(value)) >= Shapes::plainVector;
}

bool followsAngleMode(const Call& c, Value vector) {
    return isVector(c, vector) && c.vm.shapes->rootOf(c.vm.heap.shapeOf(vector)) == Shapes::sketchVector;
}

Vec3 slowPartsOf(const Call& c, Value vector) {
    const auto part = [&](int i) { return vm::toNumber(c.vm, vm::getField(c.vm, vector, vm::name::x + i)); };
    return {part(0), part(1), part(2)};
}

Vec3 partsOf(const Call& c, Value vector) {
    if (isVector(c, vector)) {
        const Value* cells = c.vm.heap[vector] + Shapes::firstProperty;
        if (cells[0].isNumber() && cells[1].isNumber() && cells[2].isNumber())
            return {cells[0].number(), cells[1].number(), cells[2].number()};
    }
    return slowPartsOf(c, vector);
}

Value setParts(const Call& c, Value vector, const Vec3& parts) {
    if (isVector(c, vector)) {
        Value* cells = c.vm.heap[vector] + Shapes::firstProperty;
        cells[0] = parts.x;
        cells[1] = parts.y;
        cells[2] = parts.z;
    } else {
        vm::setField(c.vm, vector, vm::name::x, parts.x);
        vm::setField(c.vm, vector, vm::name::y, parts.y);
        vm::setField(c.vm, vector, vm::name::z, parts.z);
    }
    return vector;
}

int vectorShape(const Call& c, bool follows) {
    int& shape = hostOf(c).vectorShapes[follows];
    if (shape == 0) {
        shape = follows ? Shapes::sketchVector : Shapes::plainVector;
        for (const int part : {vm::name::x, vm::name::y, vm::name::z})
            shape = c.vm.shapes->with(shape, part);
    }
    return shape;
}

Value newVector(const Call& c, const Vec3& parts, bool follows) {
    return c.vm.heap.make(Kind::Object, {c.vm.slots[slot::vectorPrototype], {}, parts.x, parts.y, parts.z},
                          vectorShape(c, follows));
}

double orZero(double number) {
    return number == number ? number : 0;
}

// A vector, an array or up to three numbers. What is missing, or is no number, is 0.
Vec3 operandOf(const Call& c, int first = 0, int most = 3) {
    const auto part = [&](int i) {
        return c[first].is(Kind::List) ? vm::toNumber(c.vm, vm::getIndex(c.vm, c[first], Value::whole(i)))
               : i < most              ? c.number(first + i, 0)
                                       : 0;
    };
    const Vec3 v = isVector(c, c[first]) ? partsOf(c, c[first]) : Vec3{part(0), part(1), part(2)};
    return {orZero(v.x), orZero(v.y), orZero(v.z)};
}

// p5 leaves the vector as it is if a factor is not finite, or a divisor is 0.
Vec3 scaledBy(const Call& c, const Vec3& v, std::span<const Value> given, bool divides) {
    Vec3 by{vm::notANumber};
    std::vector<Value> items;
    if (!given.empty() && given[0].is(Kind::List))
        given = items = vm::list::copyOf(c.vm.heap, given[0]);
    if (!given.empty() && isVector(c, given[0]))
        by = partsOf(c, given[0]), by.z = divides && by.z == 0 && v.z == 0 ? 1 : by.z;
    else if (given.size() == 1)
        by = {given[0].number(), given[0].number(), given[0].number()};
    else if (!given.empty())
        by = {given[0].number(), given[1].number(), given.size() > 2 ? given[2].number() : 1};
    if (std::isfinite(by.x) && std::isfinite(by.y) && std::isfinite(by.z) &&
        (!divides || (by.x != 0 && by.y != 0 && by.z != 0)))
        return divides ? Vec3{v.x / by.x, v.y / by.y, v.z / by.z} : Vec3{v.x * by.x, v.y * by.y, v.z * by.z};
    note(
        c,
        {TRANSLATABLE(
            "core",
            "This leaves the vector as it was, because it divides by 0 or is given something that is no number.")});
    return v;
}

Vec3 times(const Vec3& v, double factor) {
    return std::isfinite(factor) ? Vec3{v.x * factor, v.y * factor, v.z * factor} : v;
}

double squareOf(const Vec3& v) {
    return v.x * v.x + v.y * v.y + v.z * v.z;
}

Vec3 unitOf(const Vec3& v) {
    return times(v, 1 / std::sqrt(squareOf(v)));
}

double distance(const Call& c, Value from, Value to) {
    return std::sqrt(squareOf(partsOf(c, to) - partsOf(c, from)));
}

// Into a third argument if there is one, and otherwise into a vector like the first.
Value outcome(const Call& c, const Vec3& parts) {
    return c[2].is(Kind::Object) ? setParts(c, c[2], parts) : newVector(c, parts, followsAngleMode(c, c[0]));
}

std::span<const Value> secondOf(const Call& c) {
    return c.count() < 2 ? std::span<const Value>() : c.arguments.subspan(1, 1);
}

Vec3 numbersOf(const Call& c) {
    return {orZero(c.number(0, 0)), orZero(c.number(1, 0)), orZero(c.number(2, 0))};
}

// `new` has made the object, perhaps of a class that extends p5.Vector.
void construct(const Call& c) {
    const int shape = c.vm.heap.shapeOf(expect(c.self, Kind::Object));
    if (shape >= 3 && shape <= Shapes::mostRoom)
        c.vm.heap.setShape(c.self, vectorShape(c, false));
    setParts(c, c.self, numbersOf(c));
}

} // namespace

Entries scriptVectorNatives() {
    return {
        {"createVector", [](const Call& c) { return newVector(c, numbersOf(c), true); }},
        {"$Vector", [](const Call& c) { construct(c); }},
        {"$Vector#copy",
         [](const Call& c) { return newVector(c, partsOf(c, c.self), followsAngleMode(c, c.self)); }},
        {"$Vector#set", [](const Call& c) { setParts(c, c.self, operandOf(c)); }},
        {"$Vector#add", [](const Call& c) { setParts(c, c.self, partsOf(c, c.self) + operandOf(c)); }},
        {"$Vector#sub", [](const Call& c) { setParts(c, c.self, partsOf(c, c.self) - operandOf(c)); }},
        {"$Vector#mult",
         [](const Call& c) { setParts(c, c.self, scaledBy(c, partsOf(c, c.self), c.arguments, false)); }},
        {"$Vector#div",
         [](const Call& c) { setParts(c, c.self, scaledBy(c, partsOf(c, c.self), c.arguments, true)); }},
        {"$Vector#mag", [](const Call& c) { return std::sqrt(squareOf(partsOf(c, c.self))); }},
        {"$Vector#magSq", [](const Call& c) { return squareOf(partsOf(c, c.self)); }},
        {"$Vector#dot", [](const Call& c) { return dot(partsOf(c, c.self), operandOf(c)); }},
        {"$Vector#dist", [](const Call& c) { return distance(c, c.self, c[0]); }},
        {"$Vector#normalize", [](const Call& c) { setParts(c, c.self, unitOf(partsOf(c, c.self))); }},
        {"$Vector#setMag",
         [](const Call& c) { setParts(c, c.self, times(unitOf(partsOf(c, c.self)), c[0].number())); }},
        {"$Vector#limit",
         [](const Call& c) {
             const Vec3 v = partsOf(c, c.self);
             if (const double length = std::sqrt(squareOf(v)); squareOf(v) > c.number(0) * c.number(0))
                 setParts(c, c.self, times({v.x / length, v.y / length, v.z / length}, c[0].number()));
         }},
        {"$Vector.add", [](const Call& c) { return outcome(c, partsOf(c, c[0]) + operandOf(c, 1, 1)); }},
        {"$Vector.sub", [](const Call& c) { return outcome(c, partsOf(c, c[0]) - operandOf(c, 1, 1)); }},
        {"$Vector.mult",
         [](const Call& c) { return outcome(c, scaledBy(c, partsOf(c, c[0]), secondOf(c), false)); }},
        {"$Vector.div",
         [](const Call& c) { return outcome(c, scaledBy(c, partsOf(c, c[0]), secondOf(c), true)); }},
        {"$Vector.dist", [](const Call& c) { return distance(c, c[0], c[1]); }},
        {"$angleOut",
         [](const Call& c) { return followsAngleMode(c, c[0]) ? fromRadians(c, c.number(1)) : c.number(1); }},
        {"$angleIn",
         [](const Call& c) { return followsAngleMode(c, c[0]) ? toRadians(c, c.number(1)) : c.number(1); }},
    };
}

} // namespace motionlab::sketch::library
