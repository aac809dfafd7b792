#include "core/vm/objects.h"

#include "core/vm/dynamic.h"
#include "core/vm/list.h"
#include "core/vm/table.h"
#include "core/vm/text.h"

#include <cmath>

namespace motionlab::vm {
namespace {

constexpr std::uint32_t noIndex = ~0U;

// A property's name: as a text, and by number if the program's text has it anywhere.
struct Key {
    Value text;
    int name = -1;
};

Key namedKey(const Interpreter& vm, int name) {
    return {vm.slots[vm.executable.nameSlots[name]], name};
}

Key keyFrom(Interpreter& vm, Value value) {
    const Value letters = toText(vm, value);
    vm.charge(40 + text::view(vm.heap, letters).size());
    const auto found = vm.executable.names.find(text::view(vm.heap, letters));
    return {letters, found == vm.executable.names.end() ? -1 : found->second};
}

std::uint32_t indexFrom(const Heap& heap, Value key) {
    if (!key.is(Kind::Text))
        return key.number() >= 0 && lowBits(key.number()) == key.number() ? lowBits(key.number()) : noIndex;
    const std::u16string_view digits = text::view(heap, key);
    if (digits.empty() || digits.size() > 9 || (digits[0] == '0' && digits.size() > 1) ||
        digits.find_first_not_of(u"0123456789") != std::u16string_view::npos)
        return noIndex;
    return lowBits(numberFrom(digits));
}

Value* cellAt(Heap& heap, Value object, int place) {
    return place > 0 ? heap[object] + place : heap[heap[object][Shapes::overflowCell]] + ~place;
}

// What holds a value's own named properties, if anything does.
Value holderOf(const Heap& heap, Value value) {
    return value.is(Kind::List) ? heap[value][list::extras] : value;
}

Value* findOwn(Interpreter& vm, Value value, const Key& key) {
    const Value object = holderOf(vm.heap, value);
    if (!object.hasProperties())
        return nullptr;
    const int shape = vm.heap.shapeOf(object);
    if (shape == Shapes::dictionary)
        return table::find(vm.heap, vm.heap[object][Shapes::overflowCell], key.text);
    const int place = key.name < 0 ? 0 : vm.shapes->find(shape, key.name).place;
    return place == 0 ? nullptr : cellAt(vm.heap, object, place);
}

Value* findAnywhere(Interpreter& vm, Value object, const Key& key) {
    for (; !object.isNothing(); object = prototypeOf(vm, object)) {
        vm.charge(4);
        if (Value* found = findOwn(vm, object, key))
            return found;
    }
    return nullptr;
}

Value asDictionary(Interpreter& vm, Value object) {
    Heap& heap = vm.heap;
    if (heap.shapeOf(object) != Shapes::dictionary) {
        const Value entries = table::make(heap);
        for (const auto& [name, place] : vm.shapes->placesOf(heap.shapeOf(object)))
            table::set(heap, entries, namedKey(vm, name).text, *cellAt(heap, object, place));
        heap[object][Shapes::overflowCell] = entries;
        heap.setShape(object, Shapes::dictionary);
    }
    return heap[object][Shapes::overflowCell];
}

void putOwn(Interpreter& vm, Value object, const Key& key, Value value) {
    Heap& heap = vm.heap;
    if (Value* old = findOwn(vm, object, key)) {
        *old = value;
        return;
    }
    if (object.is(Kind::List) && !holderOf(heap, object).hasProperties()) {
        const Value extras = newObject(heap, null);
        heap[object][list::extras] = extras;
    }
    object = holderOf(heap, object);
    if (!object.hasProperties())
        return;
    const bool shaped = key.name >= 0 && heap.shapeOf(object) != Shapes::dictionary;
    const int shape = shaped ? vm.shapes->with(heap.shapeOf(object), key.name) : Shapes::dictionary;
    if (shape == Shapes::dictionary)
        return table::set(heap, asDictionary(vm, object), key.text, value);
    const int place = vm.shapes->lastPlace(shape);
    const Value old = heap[object][Shapes::overflowCell];
    if (place < 0 && (!old.isReference() || ~place == static_cast<int>(heap.sizeOf(old)))) {
        const Value more = heap.allocate(Kind::Cells, 2 * ~place + 4);
        if (old.isReference())
            std::copy_n(heap[old], ~place, heap[more]);
        heap[object][Shapes::overflowCell] = more;
    }
    heap.setShape(object, shape);
    *cellAt(heap, object, place) = value;
}

Value get(Interpreter& vm, Value object, const Key& key) {
    if (object.isNothing())
        throw Fault{Cause::NoObject, {}, object};
    if (const auto length = key.name == name::length ? lengthOf(vm.heap, object) : std::nullopt)
        return Value::whole(*length);
    // Most functions never need one, so it is made when it is first asked for.
    if (key.name == name::prototype && object.is(Kind::Function) && !findOwn(vm, object, key)) {
        const Value prototype = newObject(vm.heap, vm.slots[slot::objectPrototype]);
        defineField(vm, prototype, name::constructor, object);
        putOwn(vm, object, key, prototype);
    }
    const Value* found = findAnywhere(vm, object, key);
    if (!found || !found->is(Kind::Accessor))
        return found ? *found : undefined;
    const Value getter = vm.heap[*found][0];
    return getter.isNothing() ? undefined : vm.callValue(getter, object);
}

void set(Interpreter& vm, Value object, const Key& key, Value value) {
    if (object.isNothing())
        throw Fault{Cause::NoObject, {}, object};
    if (key.name == name::length && object.is(Kind::List)) {
        const std::uint32_t length = indexFrom(vm.heap, toNumber(vm, value));
        if (length == noIndex)
            slip(TRANSLATABLE("core", "An array's length must be a whole number from 0, not %1."),
                 {text::toUtf8(toLetters(vm, value))});
        vm.charge(length);
        return list::resize(vm.heap, object, length, hole);
    }
    const Value* old = vm.executable.hasSetters ? findAnywhere(vm, object, key) : nullptr;
    if (!old || !old->is(Kind::Accessor))
        return putOwn(vm, object, key, value);
    if (const Value setter = vm.heap[*old][1]; !setter.isNothing())
        vm.callValue(setter, object, {&value, 1});
}

double narrowed(Element element, double number) {
    switch (element) {
    case Element::Float64: return number;
    case Element::Float32: return static_cast<float>(number);
    case Element::Int32: return toInt32(number);
    case Element::Uint32: return static_cast<std::uint32_t>(toInt32(number));
    case Element::Int16: return static_cast<std::int16_t>(toInt32(number));
    case Element::Uint16: return static_cast<std::uint16_t>(toInt32(number));
    case Element::Int8: return static_cast<std::int8_t>(toInt32(number));
    default: return static_cast<std::uint8_t>(toInt32(number));
    }
}

} // namespace

Value newFunction(Interpreter& vm, int code, Value captures) {
    return vm.heap.make(Kind::Function,
                        {vm.slots[slot::functionPrototype], {}, Value::pair(code, 0), captures});
}

Value newInstance(Interpreter& vm, Value constructor) {
    const auto roomOf = [&](Value function) {
        const int code = codeOf(vm.heap, function);
        return code < 0 ? 3 : vm.executable.routines[code].room;
    };
    if (!constructor.is(Kind::Function) || roomOf(constructor) < 0)
        throw Fault{Cause::NoFunction, {}, constructor};
    int room = 0;
    for (Value base = constructor; base.is(Kind::Function) && room < Shapes::mostRoom;
         base = prototypeOf(vm, base))
        room += std::max(roomOf(base), 1);
    const Value* own = findOwn(vm, constructor, namedKey(vm, name::prototype));
    const Value prototype = own ? *own : getField(vm, constructor, name::prototype);
    return newObject(vm.heap, prototype.hasProperties() ? prototype : vm.slots[slot::objectPrototype],
                     std::max(room, 3));
}

Value prototypeOf(const Interpreter& vm, Value value) {
    switch (value.kind()) {
    case Kind::Object:
    case Kind::Function: return vm.heap[value][Shapes::prototypeCell];
    case Kind::List:
    case Kind::Typed:
    case Kind::Bytes: return vm.slots[slot::arrayPrototype];
    case Kind::Text: return vm.slots[slot::stringPrototype];
    case Kind::Number:
    case Kind::Boolean: return vm.slots[slot::numberPrototype];
    default: return null;
    }
}

std::optional<std::uint32_t> lengthOf(Heap& heap, Value sequence) {
    switch (sequence.kind()) {
    case Kind::List:
    case Kind::Typed: return list::length(heap, sequence);
    case Kind::Bytes: return bytes::view(heap, sequence).size();
    case Kind::Text: return text::view(heap, sequence).size();
    default: return std::nullopt;
    }
}

Value getField(Interpreter& vm, Value object, int name) {
    return get(vm, object, namedKey(vm, name));
}

void setField(Interpreter& vm, Value object, int name, Value value) {
    set(vm, object, namedKey(vm, name), value);
}

Value getIndex(Interpreter& vm, Value object, Value key) {
    const std::optional<std::uint32_t> length = lengthOf(vm.heap, object);
    const std::uint32_t index = length ? indexFrom(vm.heap, key) : noIndex;
    if (length && index < *length) {
        if (object.is(Kind::Text))
            return text::make(vm.heap, {text::view(vm.heap, object)[index]});
        return object.is(Kind::Bytes) ? Value::whole(bytes::view(vm.heap, object)[index])
                                      : list::at(vm.heap, object, index);
    }
    if (length && key.isNumber() && !holderOf(vm.heap, object).hasProperties())
        return undefined;
    return get(vm, object, keyFrom(vm, key));
}

void setIndex(Interpreter& vm, Value object, Value key, Value value) {
    Heap& heap = vm.heap;
    const std::optional<std::uint32_t> length = lengthOf(heap, object);
    const std::uint32_t index = length ? indexFrom(heap, key) : noIndex;
    if (!length || (index == noIndex && object.is(Kind::List)))
        return set(vm, object, keyFrom(vm, key), value);
    if (object.is(Kind::List)) {
        if (index >= *length) {
            vm.charge(10 + index - *length);
            list::resize(heap, object, std::size_t{index} + 1, hole);
        }
        list::at(heap, object, index) = value;
    } else if (index < *length && !object.is(Kind::Text)) {
        const double number = toNumber(vm, value);
        if (object.is(Kind::Bytes))
            bytes::view(heap, object)[index] = bytes::clamped(number);
        else
            list::at(heap, object, index) = narrowed(static_cast<Element>(heap.shapeOf(object)), number);
    }
}

void define(Interpreter& vm, Value object, Value key, Value value) {
    putOwn(vm, object, keyFrom(vm, key), value);
}

void defineField(Interpreter& vm, Value object, int name, Value value) {
    putOwn(vm, object, namedKey(vm, name), value);
}

std::optional<Value> ownProperty(Interpreter& vm, Value object, Value key) {
    if (indexFrom(vm.heap, key) < lengthOf(vm.heap, object).value_or(0))
        return getIndex(vm, object, key);
    const Value* found = findOwn(vm, object, keyFrom(vm, key));
    return found ? std::optional(*found) : std::nullopt;
}

void removeProperty(Interpreter& vm, Value object, Value key) {
    if (indexFrom(vm.heap, key) < lengthOf(vm.heap, object).value_or(0))
        return setIndex(vm, object, key, hole);
    const Key named = keyFrom(vm, key);
    if (findOwn(vm, object, named))
        table::remove(vm.heap, asDictionary(vm, holderOf(vm.heap, object)), named.text);
}

std::vector<Value> ownKeys(Interpreter& vm, Value object) {
    Heap& heap = vm.heap;
    std::vector<Value> keys;
    for (std::uint32_t i = 0; i < lengthOf(heap, object).value_or(0); ++i)
        if (!object.is(Kind::List) || list::at(heap, object, i) != hole)
            keys.push_back(toText(vm, Value::whole(i)));
    const Value holder = holderOf(heap, object);
    if (holder.hasProperties() && heap.shapeOf(holder) == Shapes::dictionary)
        std::ranges::copy(table::keys(heap, heap[holder][Shapes::overflowCell]), std::back_inserter(keys));
    else if (holder.hasProperties())
        for (const auto& property : vm.shapes->placesOf(heap.shapeOf(holder)))
            keys.push_back(namedKey(vm, property.first).text);
    vm.charge(200 * keys.size());
    std::ranges::stable_sort(keys, {}, [&](Value key) { return indexFrom(heap, key); });
    return keys;
}

} // namespace motionlab::vm
