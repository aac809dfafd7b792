#pragma once

#include "core/vm/heap.h"

// Strings are UTF-16, as both Java and JavaScript count them. A text is the first so many letters of a store
// that longer texts may share, so adding to one again and again does not copy it each time.
namespace motionlab::vm::text {

Value make(Heap& heap, const std::u16string& letters);
// Until the next allocation.
std::u16string_view view(const Heap& heap, Value text);
Value join(Heap& heap, Value first, Value second);

std::u16string fromUtf8(std::string_view bytes);
std::string toUtf8(std::u16string_view letters);
void append(std::u16string& letters, char32_t character);

} // namespace motionlab::vm::text

// Uint8ClampedArray: the length, and then eight to a cell.
namespace motionlab::vm::bytes {

Value make(Heap& heap, std::size_t length);

inline std::span<std::uint8_t> view(Heap& heap, Value bytes) {
    return {reinterpret_cast<std::uint8_t*>(heap[bytes] + 1), heap[bytes][0].low()};
}

// A half goes to the even neighbour.
constexpr std::uint8_t clamped(double number) {
    return number > 0 ? static_cast<std::uint8_t>(number < 255 ? lowBits(number) : 255) : 0;
}

} // namespace motionlab::vm::bytes
