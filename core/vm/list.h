#pragma once

#include "core/vm/heap.h"

// A rule's list, and an array of either kind of sketch. Removal leaves a gap that follows the removals
// along, so a loop that removes thousands costs one pass in all.
namespace motionlab::vm::list {

// The gap's cell holds its start and its size. `extras` is an object for JavaScript's other properties.
enum Cell : std::uint8_t { store, count, gap, extras };

Value make(Heap& heap, std::size_t length = 0, Value filling = {}, Kind kind = Kind::List, int shape = 0);
// The items must not lie in the heap.
Value of(Heap& heap, std::span<const Value> items);

inline std::uint32_t length(const Heap& heap, Value list) {
    return heap[list][count].low();
}

// Among the heap's cells.
inline std::uint32_t placeOf(const Value* list, std::uint32_t index) {
    return list[store].low() + index + (index < list[gap].low() ? 0 : list[gap].high());
}

inline Value& at(Heap& heap, Value list, std::uint32_t index) {
    return heap.cells()[placeOf(heap[list], index)];
}

inline Value at(const Heap& heap, Value list, std::uint32_t index) {
    return *heap[Value::pair(placeOf(heap[list], index), 0)];
}

// In place, until the next allocation.
std::span<Value> items(Heap& heap, Value list);
std::vector<Value> copyOf(const Heap& heap, Value list);

void push(Heap& heap, Value list, Value item);
void resize(Heap& heap, Value list, std::size_t length, Value filling);
// Both return how many items had to move.
std::uint32_t erase(Heap& heap, Value list, std::uint32_t index);
std::uint32_t insert(Heap& heap, Value list, std::uint32_t index, Value item);

} // namespace motionlab::vm::list
