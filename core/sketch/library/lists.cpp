#include "core/sketch/library/native.h"

// What makes an array longer or shorter, in JavaScript and inside Java's lists.
namespace motionlab::sketch::library {
namespace {

namespace list = vm::list;

constexpr std::uint32_t movesPerUnit = 4;

std::uint32_t ownLength(const Call& c) {
    return list::length(c.vm.heap, expect(c.self, Kind::List));
}

Value takeOut(const Call& c, Value from, std::uint32_t index) {
    const Value item = list::at(c.vm.heap, from, index);
    c.vm.charge(list::erase(c.vm.heap, from, index) / movesPerUnit);
    return item;
}

void putIn(const Call& c, Value into, std::uint32_t index, std::span<const Value> items) {
    for (const Value item : items)
        c.vm.charge(list::insert(c.vm.heap, into, index++, item) / movesPerUnit);
}

// A negative place counts from the end.
std::uint32_t placeFrom(const Call& c, int index, std::uint32_t length, double otherwise) {
    const double place = std::trunc(c.number(index, otherwise));
    return std::min(vm::saturated<std::uint32_t>(place < 0 ? place + length : place), length);
}

std::vector<Value> splice(const Call& c) {
    const double given = c.count() == 0 ? 0 : c.count() == 1 ? vm::infinity : c.number(1);
    const std::uint32_t wanted = placeFrom(c, 0, ownLength(c), 0);
    const std::uint32_t start = std::min(wanted, ownLength(c));
    std::vector<Value> removed(std::min(vm::saturated<std::uint32_t>(given), ownLength(c) - start));
    for (Value& item : removed)
        item = takeOut(c, c.self, start);
    putIn(c, c.self, start, c.arguments.subspan(std::min(c.count(), 2)));
    return removed;
}

std::vector<Value> slice(const Call& c) {
    const std::uint32_t length = vm::lengthOf(c.vm.heap, c.self).value_or(0);
    std::vector<Value> items;
    for (std::uint32_t i = placeFrom(c, 0, length, 0), end = placeFrom(c, 1, length, length); i < end; ++i)
        items.push_back(vm::getIndex(c.vm, c.self, Value::whole(i)));
    c.vm.charge(4 * items.size());
    return items;
}

// The second argument is a place in the first. It may be its end if `atEnd`.
std::uint32_t checkedPlace(const Call& c, bool atEnd) {
    const std::uint32_t length = list::length(c.vm.heap, expect(c[0], Kind::List));
    if (c.whole(1) < 0 || static_cast<std::uint32_t>(c.whole(1)) >= length + (atEnd ? 1 : 0))
        throw vm::Fault{vm::Cause::NoItem, {}, {}, c.number(1), length};
    return c.whole(1);
}

} // namespace

Entries listNatives() {
    return {
        {"Array#push",
         [](const Call& c) {
             for (const Value item : c.arguments)
                 list::push(c.vm.heap, expect(c.self, Kind::List), item);
             return ownLength(c);
         }},
        {"Array#pop",
         [](const Call& c) { return ownLength(c) == 0 ? undefined : takeOut(c, c.self, ownLength(c) - 1); }},
        {"Array#shift", [](const Call& c) { return ownLength(c) == 0 ? undefined : takeOut(c, c.self, 0); }},
        {"Array#unshift",
         [](const Call& c) { return putIn(c, expect(c.self, Kind::List), 0, c.arguments), ownLength(c); }},
        {"Array#splice", [](const Call& c) { return splice(c); }},
        {"Array#slice", [](const Call& c) { return slice(c); }},
        {"$append", [](const Call& c) { list::push(c.vm.heap, expect(c[0], Kind::List), c[1]); }},
        {"$insert", [](const Call& c) { putIn(c, c[0], checkedPlace(c, true), std::array{c[2]}); }},
        {"$removeAt", [](const Call& c) { return takeOut(c, c[0], checkedPlace(c, false)); }},
    };
}

} // namespace motionlab::sketch::library
