#pragma once

#include "core/vm/heap.h"

// Values by key, in the order in which they were added: JavaScript's Map and Set, and objects that are used
// as dictionaries. Texts are the same key when they have the same letters.
namespace motionlab::vm::table {

Value make(Heap& heap);
// In place, until the next allocation. Null if it is not there.
Value* find(Heap& heap, Value table, Value key);
void set(Heap& heap, Value table, Value key, Value value);
bool remove(Heap& heap, Value table, Value key);
std::uint32_t size(const Heap& heap, Value table);
std::vector<Value> keys(const Heap& heap, Value table);
std::vector<std::pair<Value, Value>> pairs(const Heap& heap, Value table);

} // namespace motionlab::vm::table
