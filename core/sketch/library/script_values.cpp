#include "core/sketch/library/native.h"
#include "core/vm/table.h"

// What JavaScript's own expressions need: arrays, objects, types and tables.
namespace motionlab::sketch::library {
namespace {

Value withProperties(Value value) {
    return value.hasProperties() ? value : (refuseValue(value), value);
}

std::string_view typeOf(Value value) {
    switch (value.kind()) {
    case Kind::Number: return "number";
    case Kind::Undefined: return "undefined";
    case Kind::Boolean: return "boolean";
    case Kind::Text: return "string";
    case Kind::Function: return "function";
    default: return "object";
    }
}

bool inherits(const Call& c, Value object, Value prototype) {
    while (!(object = vm::prototypeOf(c.vm, object)).isNothing() && object != prototype)
        c.vm.charge(2);
    return !object.isNothing();
}

// What `for ... of` goes through. An array is itself, so that the loop sees its changes.
Value itemsOf(const Call& c, Value value) {
    if (value.is(Kind::List))
        return value;
    std::vector<Value> items;
    if (value.is(Kind::Text)) {
        const std::u16string letters = vm::toLetters(c.vm, value);
        for (std::size_t i = 0, width = 0; i < letters.size(); i += width)
            items.push_back(valueOf(c, letters.substr(i, width = letters[i] >> 10 == 0x36 ? 2 : 1)));
    } else if (const std::optional<std::uint32_t> length = vm::lengthOf(c.vm.heap, value)) {
        for (std::uint32_t i = 0; i < *length; ++i)
            items.push_back(vm::getIndex(c.vm, value, Value::whole(i)));
    } else if (const Value own = value.isNothing() ? value : vm::getField(c.vm, value, name::items);
               own.is(Kind::Function)) {
        return expect(c.vm.callValue(own, value), Kind::List);
    } else {
        slip(TRANSLATABLE("core",
                          "An array is needed here. If a variable is to hold one, start it with = []."));
    }
    return valueOf(c, items);
}

void spread(const Call& c) {
    const std::vector<Value> items = vm::list::copyOf(c.vm.heap, itemsOf(c, c[1]));
    c.vm.charge(4 * items.size());
    for (const Value item : items)
        vm::list::push(c.vm.heap, c[0], item.is(Kind::Undefined) ? undefined : item);
}

Value newArray(const Call& c) {
    if (c.count() != 1 || !c[0].isNumber())
        return vm::list::of(c.vm.heap, c.arguments);
    const Value array = vm::list::make(c.vm.heap);
    vm::setField(c.vm, array, vm::name::length, c[0]);
    return array;
}

// The fourth argument is 0 for a getter and 1 for a setter.
void defineAccessor(const Call& c) {
    Value pair = vm::ownProperty(c.vm, withProperties(c[0]), c[1]).value_or(undefined);
    if (!pair.is(Kind::Accessor))
        pair = c.vm.heap.make(Kind::Accessor, {undefined, undefined});
    c.vm.heap[pair][c.whole(3) & 1] = c[2];
    vm::define(c.vm, c[0], c[1], pair);
}

void setPrototype(const Call& c, Value object, Value prototype) {
    if (prototype == object || inherits(c, prototype, object))
        refuseValue(prototype);
    c.vm.heap[withProperties(object)][vm::Shapes::prototypeCell] =
        prototype == vm::null ? prototype : withProperties(prototype);
}

void extend(const Call& c) {
    if (!c[1].is(Kind::Function))
        slip(TRANSLATABLE("core", "A class can extend only a class that is declared above it."));
    if (c[1] == c.vm.slots[slot::firstHolder + 2])
        lack("class … extends Array");
    setPrototype(c, c[0], c[1]);
    setPrototype(c, vm::getField(c.vm, c[0], vm::name::prototype),
                 vm::getField(c.vm, c[1], vm::name::prototype));
}

bool has(const Call& c) {
    for (Value object = c[1]; !object.isNothing(); object = vm::prototypeOf(c.vm, object))
        if (vm::ownProperty(c.vm, object, c[0]))
            return true;
    return false;
}

Value tableIn(const Call& c) {
    c.vm.charge(40);
    return expect(c[0], Kind::Table);
}

void install(vm::Interpreter& vm, Value holder, std::string_view member, int native) {
    const bool gets = member.starts_with("get ");
    const auto known = vm.executable.names.find(vm::text::fromUtf8(member.substr(gets ? 4 : 0)));
    if (known == vm.executable.names.end())
        return;
    const Value function = vm::newFunction(vm, ~native);
    vm::defineField(vm, holder, known->second,
                    gets ? vm.heap.make(Kind::Accessor, {function, undefined}) : function);
}

} // namespace

void installMembers(vm::Interpreter& vm) {
    constexpr int prototypes = int{slot::width} - vm::slot::objectPrototype;
    std::vector<Value>& slots = vm.slots;
    for (int i = 0; i < prototypes; ++i)
        slots[vm::slot::objectPrototype + i] =
            vm::newObject(vm.heap, i == 0 ? vm::null : slots[vm::slot::objectPrototype]);
    vm.heap[slots[slot::graphicsPrototype]][vm::Shapes::prototypeCell] = slots[slot::imagePrototype];
    const std::map<std::string_view, int>& all = nativeNames(Dialect::P5);
    for (int i = 0; i < std::ssize(holders); ++i) {
        const int own = findNative(holders[i], Dialect::P5);
        Value& holder = slots[slot::firstHolder + i];
        holder = i >= prototypes
                     ? vm::newObject(vm.heap, slots[vm::slot::objectPrototype])
                     : vm::newFunction(vm, ~(own < 0 ? findNative("$lacking", Dialect::P5) : own));
        if (i < prototypes) {
            vm::defineField(vm, holder, vm::name::prototype, slots[vm::slot::objectPrototype + i]);
            vm::defineField(vm, slots[vm::slot::objectPrototype + i], vm::name::constructor, holder);
        }
        for (auto entry = all.upper_bound(holders[i]);
             entry != all.end() && entry->first.starts_with(holders[i]); ++entry) {
            const std::string_view rest = entry->first.substr(holders[i].size());
            install(vm, rest[0] == '#' ? slots[vm::slot::objectPrototype + i] : holder, rest.substr(1),
                    entry->second);
        }
    }
    // An image has those that do not draw, but no sketch relies on its lacking the others.
    for (const auto& [letters, number] : vm.executable.names) {
        const std::string member = vm::text::toUtf8(letters);
        if (const int native = member.starts_with('$') ? -1 : findNative(member, Dialect::P5); native >= 0)
            install(vm, slots[slot::imagePrototype], member, native);
    }
}

Entries scriptNatives() {
    return {
        {"$list", [](const Call& c) { return vm::list::of(c.vm.heap, c.arguments); }},
        {"$spread", [](const Call& c) { spread(c); }},
        {"$items", [](const Call& c) { return itemsOf(c, c[0]); }},
        {"$rest",
         [](const Call& c) {
             std::vector<Value> items = vm::list::copyOf(c.vm.heap, c[0]);
             items.erase(items.begin(),
                         items.begin() + std::min<std::ptrdiff_t>(c.whole(1), std::ssize(items)));
             return items;
         }},
        {"$isHole", [](const Call& c) { return vm::getIndex(c.vm, c[0], c[1]) == vm::hole; }},
        {"$typed",
         [](const Call& c) {
             const auto length = vm::saturated<std::uint32_t>(c.number(0));
             c.vm.charge(length);
             return c.has(1) ? vm::list::make(c.vm.heap, length, {}, Kind::Typed, c.whole(1))
                             : vm::bytes::make(c.vm.heap, length);
         }},
        {"$typeOf", [](const Call& c) { return typeOf(c[0]); }},
        {"$instanceOf",
         [](const Call& c) {
             return c[0].isReference() && !c[0].is(Kind::Text) &&
                    inherits(c, c[0], vm::getField(c.vm, expect(c[1], Kind::Function), vm::name::prototype));
         }},
        {"$has", [](const Call& c) { return has(c); }},
        {"$delete", [](const Call& c) { return vm::removeProperty(c.vm, c[0], c[1]), true; }},
        {"$define", [](const Call& c) { vm::define(c.vm, c[0], c[1], c[2]); }},
        {"$defineAccessor", [](const Call& c) { defineAccessor(c); }},
        {"$extend", [](const Call& c) { extend(c); }},
        {"$settingFor",
         [](const Call& c) {
             return c[0].is(Kind::Boolean) ? Value::boolean(c.number(1) != 0)
                    : c[0].isReference()   ? c[0]
                                           : c[1];
         }},
        {"$lacking",
         [](const Call& c) { lack(c.vm.site() ? c.vm.code->originOf(*c.vm.site()).span.text() : ""); }},
        {"$newTable", [](const Call& c) { return vm::table::make(c.vm.heap); }},
        {"$tableGet",
         [](const Call& c) {
             const Value* found = vm::table::find(c.vm.heap, tableIn(c), c[1]);
             return found ? *found : undefined;
         }},
        {"$tableHas", [](const Call& c) { return vm::table::find(c.vm.heap, tableIn(c), c[1]) != nullptr; }},
        {"$tableSet", [](const Call& c) { vm::table::set(c.vm.heap, tableIn(c), c[1], c[2]); }},
        {"$tableDelete", [](const Call& c) { return vm::table::remove(c.vm.heap, tableIn(c), c[1]); }},
        {"$tableSize", [](const Call& c) { return vm::table::size(c.vm.heap, tableIn(c)); }},
        {"$tableKeys", [](const Call& c) { return vm::table::keys(c.vm.heap, tableIn(c)); }},

        {"Array", [](const Call& c) { return newArray(c); }},
        {"Array.isArray", [](const Call& c) { return c[0].is(Kind::List); }},
        {"Object",
         [](const Call& c) {
             return c[0].isNothing() ? vm::newObject(c.vm.heap, c.vm.slots[vm::slot::objectPrototype], 4)
                                     : c[0];
         }},
        {"Object.keys", [](const Call& c) { return vm::ownKeys(c.vm, c[0]); }},
        {"Object.create",
         [](const Call& c) {
             return vm::newObject(c.vm.heap, c[0] == vm::null ? c[0] : withProperties(c[0]), 4);
         }},
        {"Object.getPrototypeOf", [](const Call& c) { return vm::prototypeOf(c.vm, c[0]); }},
        {"Object.setPrototypeOf", [](const Call& c) { return setPrototype(c, c[0], c[1]), c[0]; }},
        {"Object#hasOwnProperty",
         [](const Call& c) { return vm::ownProperty(c.vm, c.self, c[0]).has_value(); }},
        {"String",
         [](const Call& c) {
             return c.count() == 0 ? valueOf(c, std::u16string()) : vm::toText(c.vm, c[0]);
         }},
        {"Number", [](const Call& c) { return c.count() == 0 ? 0 : c.number(0); }},
    };
}

} // namespace motionlab::sketch::library
