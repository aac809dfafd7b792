#include "core/vm/heap.h"

#include <cstring>

namespace motionlab::vm {

// Garbage counts until the next collection, so there is room for as much again as the limit.
void Heap::grow(std::size_t size) {
    constexpr std::size_t mostAhead = 2048;
    if (size > limit_ || top_ + size > 2 * limit_)
        throw Fault{Cause::Memory};
    cells_.resize(top_ + size + std::min(top_ / 8, mostAhead));
}

// Cheney's method: what is reached is copied to a second array, and the copies are the queue of what is
// still to be searched.
void Heap::collect(std::initializer_list<std::span<Value>> roots, std::span<Value> weak) {
    constexpr std::uint32_t moved = ~0U;
    thread_local std::vector<Value> spare;
    spare.resize(std::max(spare.size(), top_));
    Value* const from = cells_.data();
    Value* const to = spare.data();
    std::uint32_t end = 0;
    const auto keep = [&](Value& value) {
        if (!value.isReference())
            return;
        Value& head = from[value.low() - 1];
        if (head.low() != moved) {
            const std::uint32_t size = (head.low() & ~rawBit) + 1;
            std::memcpy(to + end, &head, size * sizeof(Value));
            head = Value::pair(moved, end + 1);
            end += size;
        }
        value = Value::pair(head.high(), value.high());
    };
    for (const std::span<Value> values : roots)
        for (Value& value : values)
            keep(value);
    for (std::uint32_t scan = 0; scan < end;) {
        const std::uint32_t size = to[scan++].low();
        for (std::uint32_t i = 0; size < rawBit && i < size; ++i)
            keep(to[scan + i]);
        scan += size & ~rawBit;
    }
    for (Value& value : weak)
        if (value.isReference())
            value = header(value).low() == moved ? Value(value.kind(), header(value).high()) : null;
    spare.resize(end);
    cells_.swap(spare);
    top_ = kept_ = end;
    due_ = kept_ + std::clamp(2 * kept_, leastBetweenCollections, limit_ / 4);
}

} // namespace motionlab::vm
