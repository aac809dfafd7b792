#include "core/vm/list.h"

namespace motionlab::vm::list {
namespace {

// What the gap covers is cleared, so that it keeps nothing from the collector.
std::uint32_t moveGap(Heap& heap, Value list, std::uint32_t index) {
    Value* self = heap[list];
    Value* cells = heap[self[store]];
    const std::uint32_t start = self[gap].low();
    const std::uint32_t size = self[gap].high();
    const std::uint32_t moved = size == 0 ? 0 : std::max(index, start) - std::min(index, start);
    const std::uint32_t stale = std::min(moved, size);
    if (moved > 0 && index < start) {
        std::copy_backward(cells + index, cells + start, cells + start + size);
        std::fill_n(cells + index, stale, Value());
    } else if (moved > 0) {
        std::copy_n(cells + start + size, moved, cells + start);
        std::fill_n(cells + index + size - stale, stale, Value());
    }
    self[gap] = Value::pair(index, size);
    return moved;
}

void reserve(Heap& heap, Value list, std::size_t wanted) {
    if (wanted + heap[list][gap].high() <= heap.sizeOf(heap[list][store]))
        return;
    const std::size_t old = length(heap, list);
    const Value cells = heap.allocate(Kind::Cells, std::max(wanted, old + old / 2 + 4));
    std::ranges::copy(items(heap, list), heap[cells]);
    heap[list][store] = cells;
}

} // namespace

Value make(Heap& heap, std::size_t length, Value filling, Kind kind, int shape) {
    const Value cells = heap.allocate(Kind::Cells, length);
    std::fill_n(heap[cells], length, filling);
    return heap.make(kind, {cells, Value::pair(static_cast<std::uint32_t>(length), 0), {}, undefined}, shape);
}

Value of(Heap& heap, std::span<const Value> items) {
    const Value list = make(heap, items.size());
    std::ranges::copy(items, heap[heap[list][store]]);
    return list;
}

std::span<Value> items(Heap& heap, Value list) {
    moveGap(heap, list, length(heap, list));
    heap[list][gap] = {};
    return {heap[heap[list][store]], length(heap, list)};
}

std::vector<Value> copyOf(const Heap& heap, Value list) {
    std::vector<Value> copy(length(heap, list));
    for (std::uint32_t i = 0; i < copy.size(); ++i)
        copy[i] = at(heap, list, i);
    return copy;
}

void push(Heap& heap, Value list, Value item) {
    const std::uint32_t old = length(heap, list);
    reserve(heap, list, old + 1);
    heap[list][count] = Value::pair(old + 1, 0);
    at(heap, list, old) = item;
}

void resize(Heap& heap, Value list, std::size_t length, Value filling) {
    reserve(heap, list, length);
    const std::span<Value> old = items(heap, list);
    std::fill(old.data() + std::min(length, old.size()), old.data() + std::max(length, old.size()), filling);
    heap[list][count] = Value::pair(static_cast<std::uint32_t>(length), 0);
}

std::uint32_t erase(Heap& heap, Value list, std::uint32_t index) {
    const std::uint32_t moved = moveGap(heap, list, index);
    at(heap, list, index) = {};
    Value* self = heap[list];
    self[gap] = Value::pair(index, self[gap].high() + 1);
    self[count] = Value::pair(self[count].low() - 1, 0);
    return moved;
}

std::uint32_t insert(Heap& heap, Value list, std::uint32_t index, Value item) {
    push(heap, list, item);
    const std::span<Value> all = items(heap, list);
    std::rotate(all.begin() + index, all.end() - 1, all.end());
    return static_cast<std::uint32_t>(all.size()) - index;
}

} // namespace motionlab::vm::list
