#pragma once

#include "core/sketch/running.h"

// Reading what a sketch's values hold, without running anything.
namespace motionlab::sketch {

struct Held {
    std::string name;
    Value value;
    // Java's, where it is known.
    std::string_view type;
};

// An object's fields or own properties, the library's hidden ones included.
std::vector<Held> membersOf(const State& state, Value value);
std::optional<Value> memberOf(const State& state, Value value, std::string_view name);
bool isVector(const State& state, Value value);
// Where a vector's x is among its cells.
int firstComponent(Value vector);
// The array that the value is, or that one of the library's lists keeps. Otherwise undefined.
Value arrayIn(const State& state, Value value);
// Without its name.
Part partOf(const State& state, Value value, std::string_view type);

} // namespace motionlab::sketch
