#include "core/vm/table.h"

#include "core/vm/list.h"
#include "core/vm/text.h"

namespace motionlab::vm::table {
namespace {

// `entries` is a list of keys and values by turns. `places` is a hash table of their numbers, from 1.
enum Part : std::uint8_t { entries, places, living };

constexpr Value removed{Kind::Undefined, 1};

Value canonical(Value key) {
    return key.number() == 0 ? Value(0.0) : key.isNumber() && key.number() != key.number() ? notANumber : key;
}

std::uint32_t hashOf(const Heap& heap, Value key) {
    std::uint64_t hash = key.isReference() ? heap.serialOf(key) : key.bits() ^ key.high();
    if (key.is(Kind::Text)) {
        // The ends of a long text tell enough, and keep this quick.
        constexpr std::size_t end = 64;
        const std::u16string_view letters = text::view(heap, key);
        hash = letters.size();
        for (std::size_t i = 0; i < letters.size();
             i += i == end ? std::max(letters.size(), 2 * end + 1) - 2 * end : 1)
            hash = hash * 131 + letters[i];
    }
    return static_cast<std::uint32_t>(hash * 0x9E37'79B9'7F4A'7C15 >> 32);
}

// Where the key's number is, or would be put.
Value& placeFor(Heap& heap, Value table, Value key) {
    const Value index = heap[table][places];
    const std::uint32_t mask = heap.sizeOf(index) - 1;
    for (std::uint32_t at = hashOf(heap, key);; ++at) {
        Value& place = heap[index][at & mask];
        if (place.low() == 0)
            return place;
        const Value other = list::at(heap, heap[table][entries], 2 * place.low() - 2);
        if (other == key ||
            (key.is(Kind::Text) && other.is(Kind::Text) && text::view(heap, key) == text::view(heap, other)))
            return place;
    }
}

void add(Heap& heap, Value table, Value key, Value value) {
    const Value all = heap[table][entries];
    list::push(heap, all, key);
    list::push(heap, all, value);
    placeFor(heap, table, key) = Value::pair(list::length(heap, all) / 2, 0);
}

void rebuild(Heap& heap, Value table) {
    const std::vector<Value> old = list::copyOf(heap, heap[table][entries]);
    const Value index = heap.allocate(Kind::Cells, std::bit_ceil(3 * size(heap, table) + 8));
    heap[table][places] = index;
    list::resize(heap, heap[table][entries], 0, {});
    for (std::size_t i = 0; i < old.size(); i += 2)
        if (old[i] != removed)
            add(heap, table, old[i], old[i + 1]);
}

} // namespace

Value make(Heap& heap) {
    return heap.make(Kind::Table, {list::make(heap), heap.allocate(Kind::Cells, 8), {}});
}

Value* find(Heap& heap, Value table, Value key) {
    const std::uint32_t number = placeFor(heap, table, canonical(key)).low();
    return number == 0 ? nullptr : &list::at(heap, heap[table][entries], 2 * number - 1);
}

void set(Heap& heap, Value table, Value key, Value value) {
    if (Value* old = find(heap, table, key)) {
        *old = value;
        return;
    }
    if (list::length(heap, heap[table][entries]) >= heap.sizeOf(heap[table][places]))
        rebuild(heap, table);
    add(heap, table, canonical(key), value);
    heap[table][living] = Value::pair(size(heap, table) + 1, 0);
}

bool remove(Heap& heap, Value table, Value key) {
    Value* value = find(heap, table, key);
    if (!value)
        return false;
    value[0] = value[-1] = removed;
    heap[table][living] = Value::pair(size(heap, table) - 1, 0);
    return true;
}

std::uint32_t size(const Heap& heap, Value table) {
    return heap[table][living].low();
}

std::vector<std::pair<Value, Value>> pairs(const Heap& heap, Value table) {
    std::vector<std::pair<Value, Value>> found;
    const Value all = heap[table][entries];
    for (std::uint32_t i = 0; i < list::length(heap, all); i += 2)
        if (const Value key = list::at(heap, all, i); key != removed)
            found.emplace_back(key, list::at(heap, all, i + 1));
    return found;
}

std::vector<Value> keys(const Heap& heap, Value table) {
    std::vector<Value> found;
    for (const auto& entry : pairs(heap, table))
        found.push_back(entry.first);
    return found;
}

} // namespace motionlab::vm::table
