#pragma once

#include "core/vm/fault.h"

#include <algorithm>
#include <initializer_list>
#include <span>

namespace motionlab::vm {

// Everything that a value refers to, in one array, so that a copy of the heap is a plain copy. Each thing is
// a header and some cells, and a reference is the index of its first cell. Only collect() changes references,
// but any allocation can move the array: keep values, not pointers.
class Heap {
public:
    // The limit is in cells of 8 bytes, for what is still in use.
    explicit Heap(std::size_t limit) : limit_(limit) {}

    // Its cells are 0. `shape` is a Java object's class, or a JavaScript object's layout.
    Value allocate(Kind kind, std::size_t size, int shape = 0) {
        if (size + 1 > cells_.size() - top_)
            grow(size + 1);
        const std::size_t index = top_ + 1;
        const std::uint32_t raw = kind == Kind::Raw || kind == Kind::Bytes || kind == Kind::Long ? rawBit : 0;
        cells_[top_] = Value::pair(static_cast<std::uint32_t>(size) | raw,
                                   static_cast<std::uint32_t>(shape) | std::uint32_t{++serial_} << 16);
        top_ = index + size;
        return {kind, static_cast<std::uint32_t>(index)};
    }
    Value make(Kind kind, std::initializer_list<Value> cells, int shape = 0) {
        const Value thing = allocate(kind, cells.size(), shape);
        std::copy(cells.begin(), cells.end(), (*this)[thing]);
        return thing;
    }

    Value* operator[](Value thing) { return cells_.data() + thing.low(); }
    const Value* operator[](Value thing) const { return cells_.data() + thing.low(); }
    Value* cells() { return cells_.data(); }

    [[nodiscard]] std::uint32_t sizeOf(Value thing) const { return header(thing).low() & ~rawBit; }
    [[nodiscard]] int shapeOf(Value thing) const { return static_cast<int>(header(thing).high() & 0xFFFF); }
    // Stays the same when the thing moves, and seldom is another's.
    [[nodiscard]] std::uint32_t serialOf(Value thing) const { return header(thing).high() >> 16; }
    void setShape(Value thing, int shape) {
        (*this)[thing][-1] = Value::pair(header(thing).low(), serialOf(thing) << 16 | shape);
    }

    void setSerial(Value thing, std::uint32_t serial) {
        (*this)[thing][-1] = Value::pair(header(thing).low(), serial << 16 | shapeOf(thing));
    }
    // Counts memory elsewhere that only a collection can free.
    void addOutside(std::size_t bytes) { due_ -= std::min(due_, bytes / sizeof(Value)); }
    [[nodiscard]] bool isDue() const { return top_ > due_; }
    // Keeps what the roots lead to. A reference in `weak` to anything else becomes null.
    void collect(std::initializer_list<std::span<Value>> roots, std::span<Value> weak = {});
    [[nodiscard]] bool isOverLimit() const { return kept_ > limit_; }
    // In cells: now, and after the last collection.
    [[nodiscard]] std::size_t used() const { return top_; }
    [[nodiscard]] std::size_t kept() const { return kept_; }

private:
    // In a header's size: the cells hold no values.
    static constexpr std::uint32_t rawBit = 1U << 31;
    static constexpr std::size_t leastBetweenCollections = 1 << 16;

    [[nodiscard]] Value header(Value thing) const { return (*this)[thing][-1]; }
    void grow(std::size_t size);

    std::vector<Value> cells_;
    std::size_t top_ = 0;
    std::size_t kept_ = 0;
    std::size_t due_ = leastBetweenCollections;
    std::size_t limit_;
    std::uint16_t serial_ = 0;
};

} // namespace motionlab::vm
