#include "core/vm/text.h"

#include "core/text/strings.h"

#include <cstring>

namespace motionlab::vm::text {
namespace {

constexpr std::size_t lettersInCell = sizeof(Value) / sizeof(char16_t);

// A store's first cell tells how many of its letters are taken.
Value newStore(Heap& heap, std::size_t room) {
    return heap.allocate(Kind::Raw, 1 + (room + lettersInCell - 1) / lettersInCell);
}

void extend(Heap& heap, Value store, std::u16string_view letters) {
    const std::uint32_t taken = heap[store][0].low();
    if (!letters.empty())
        std::memcpy(reinterpret_cast<char16_t*>(heap[store] + 1) + taken, letters.data(),
                    letters.size() * sizeof(char16_t));
    heap[store][0] = Value::pair(taken + static_cast<std::uint32_t>(letters.size()), 0);
}

Value allOf(Heap& heap, Value store) {
    return heap.make(Kind::Text, {store, heap[store][0]});
}

} // namespace

Value make(Heap& heap, const std::u16string& letters) {
    const Value store = newStore(heap, letters.size());
    extend(heap, store, letters);
    return allOf(heap, store);
}

std::u16string_view view(const Heap& heap, Value text) {
    return {reinterpret_cast<const char16_t*>(heap[heap[text][0]] + 1), heap[text][1].low()};
}

Value join(Heap& heap, Value first, Value second) {
    const std::size_t length = view(heap, first).size() + view(heap, second).size();
    Value store = heap[first][0];
    if (heap[store][0] != heap[first][1] || length > (heap.sizeOf(store) - 1) * lettersInCell) {
        store = newStore(heap, length + length / 2);
        extend(heap, store, view(heap, first));
    }
    extend(heap, store, view(heap, second));
    return allOf(heap, store);
}

void append(std::u16string& letters, char32_t character) {
    if (character > 0xFFFF)
        letters += static_cast<char16_t>(0xD7C0 + (character >> 10));
    letters += static_cast<char16_t>(character > 0xFFFF ? 0xDC00 + (character & 0x3FF) : character);
}

std::u16string fromUtf8(std::string_view bytes) {
    std::u16string letters;
    for (std::size_t offset = 0; offset < bytes.size();)
        append(letters, nextCharacter(bytes, offset));
    return letters;
}

std::string toUtf8(std::u16string_view letters) {
    std::string bytes;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        char32_t c = letters[i];
        if (c >> 10 == 0x36 && i + 1 < letters.size() && letters[i + 1] >> 10 == 0x37)
            c = ((c - 0xD7C0) << 10) + (letters[++i] & 0x3FF);
        else if (c >> 11 == 0x1B)
            c = 0xFFFD;
        const int more = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
        bytes += static_cast<char>(more == 0 ? c : (0xFF80 >> more) | c >> (6 * more));
        for (int part = more; part-- > 0;)
            bytes += static_cast<char>(0x80 | ((c >> (6 * part)) & 0x3F));
    }
    return bytes;
}

} // namespace motionlab::vm::text

motionlab::vm::Value motionlab::vm::bytes::make(Heap& heap, std::size_t length) {
    const Value bytes = heap.allocate(Kind::Bytes, 2 + length / sizeof(Value));
    heap[bytes][0] = Value::pair(static_cast<std::uint32_t>(length), 0);
    return bytes;
}
