#pragma once

#include "core/vm/interpreter.h"

// JavaScript's objects, functions and properties.
namespace motionlab::vm {

// A function has these cells where an object has its first properties.
constexpr int codeCell = Shapes::firstProperty;
constexpr int capturesCell = codeCell + 1;

// The shape of a Typed list.
enum class Element : std::uint8_t { Float64, Float32, Int32, Uint32, Int16, Uint16, Int8, Uint8 };

inline Value newObject(Heap& heap, Value prototype, int room = 0) {
    room = std::min(room, Shapes::mostRoom);
    const Value object = heap.allocate(Kind::Object, Shapes::firstProperty + room, room);
    heap[object][Shapes::prototypeCell] = prototype;
    return object;
}

// `code` is a routine, or the complement of a native.
Value newFunction(Interpreter& vm, int code, Value captures = undefined);
Value newInstance(Interpreter& vm, Value constructor);

inline int codeOf(const Heap& heap, Value function) {
    return static_cast<int>(heap[function][codeCell].low());
}

// These work on any value, and call getters and setters.
Value getField(Interpreter& vm, Value object, int name);
void setField(Interpreter& vm, Value object, int name, Value value);
Value getIndex(Interpreter& vm, Value object, Value key);
void setIndex(Interpreter& vm, Value object, Value key, Value value);

// Null at the end of the chain.
Value prototypeOf(const Interpreter& vm, Value value);
// Gives an object a property of its own, whatever its prototypes have.
void define(Interpreter& vm, Value object, Value key, Value value);
void defineField(Interpreter& vm, Value object, int name, Value value);
// An Accessor as it is.
std::optional<Value> ownProperty(Interpreter& vm, Value object, Value key);
void removeProperty(Interpreter& vm, Value object, Value key);
// As texts: whole numbers in order, and then the rest as they were added.
std::vector<Value> ownKeys(Interpreter& vm, Value object);
// Of a text or any kind of array.
std::optional<std::uint32_t> lengthOf(Heap& heap, Value sequence);

} // namespace motionlab::vm
