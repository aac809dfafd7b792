#include "core/sketch/holdings.h"

#include "core/vm/table.h"

#include <charconv>

namespace motionlab::sketch {

namespace {

using vm::Kind;

std::string lettersIn(const State& state, Value text, std::size_t most = std::string::npos) {
    return vm::text::toUtf8(vm::text::view(state.heap, text).substr(0, most));
}

std::vector<Held> propertiesOf(const State& state, Value object) {
    const vm::Heap& heap = state.heap;
    const Value overflow = heap[object][vm::Shapes::overflowCell];
    std::vector<Held> all;
    if (heap.shapeOf(object) == vm::Shapes::dictionary) {
        for (const auto& [key, value] : vm::table::pairs(heap, overflow))
            all.push_back({lettersIn(state, key), value});
        return all;
    }
    for (const auto& [name, place] : state.shapes.placesOf(heap.shapeOf(object)))
        all.push_back({lettersIn(state, state.slots[state.program->unit->executable.nameSlots[name]]),
                       place > 0 ? heap[object][place] : heap[overflow][~place]});
    return all;
}

// Of a Map or a Set of either language.
std::vector<std::pair<Value, Value>> entriesOf(const State& state, Value value) {
    if (const std::optional<Value> table = memberOf(state, value, "$table"); table && table->is(Kind::Table))
        return vm::table::pairs(state.heap, *table);
    std::vector<std::pair<Value, Value>> all;
    const Value map = memberOf(state, value, "$map").value_or(value);
    const Value buckets = memberOf(state, map, "$buckets").value_or(vm::null);
    const auto itemsOf = [&](Value list) {
        return list.is(Kind::List) ? vm::list::copyOf(state.heap, list) : std::vector<Value>();
    };
    for (const Value bucket : itemsOf(buckets))
        for (const Value entry : itemsOf(bucket))
            all.emplace_back(memberOf(state, entry, "$key").value_or(vm::null),
                             memberOf(state, entry, "$value").value_or(vm::null));
    return all;
}

// What a user may open, each named as it follows its owner in a path.
std::vector<Held> openedUp(const State& state, Value value, bool withHidden) {
    std::vector<Held> all;
    for (Held& member : membersOf(state, value))
        if (withHidden || (!member.name.starts_with('$') && !member.value.is(Kind::Function)))
            all.push_back({'.' + member.name, member.value, member.type});
    for (const auto& [key, held] : entriesOf(state, value))
        all.push_back({'[' + partOf(state, key, {}).words + ']', held});
    return all;
}

std::string classNameOf(const State& state, Value value) {
    const Unit& unit = *state.program->unit;
    if (value.is(Kind::Record))
        return unit.executable.classes[state.heap.shapeOf(value)].name;
    const Value maker =
        memberOf(state, state.heap[value][vm::Shapes::prototypeCell], "constructor").value_or(vm::null);
    const auto named = std::ranges::find_if(
        unit.globals, [&](const Member& global) { return state.slots[global.index] == maker; });
    return maker.isNothing() || named == unit.globals.end() || named->name.starts_with('$') ? "{…}"
                                                                                            : named->name;
}

Part numberPart(double number, std::string_view type) {
    if (type == "boolean")
        return {Part::Kind::Number, number != 0 ? "true" : "false", {number}};
    if (type == "char")
        return {Part::Kind::Other,
                '\'' + vm::text::toUtf8(std::u16string(1, static_cast<char16_t>(vm::lowBits(number)))) +
                    '\''};
    if (type != "color")
        return {Part::Kind::Number, {}, {number}};
    std::string digits = "#";
    for (int shift = 20; shift >= 0; shift -= 4)
        digits += "0123456789ABCDEF"[vm::lowBits(number) >> shift & 15];
    return {Part::Kind::Other, digits};
}

std::string_view itemTypeOf(std::string_view type) {
    return type.ends_with("[]") ? type.substr(0, type.size() - 2) : std::string_view();
}

bool leadsInto(std::string_view path, std::string_view name) {
    return path.starts_with(name) &&
           (path.size() == name.size() || path[name.size()] == '.' || path[name.size()] == '[');
}

std::optional<Held> itemAt(const State& state, const Held& owner, std::uint32_t index) {
    const Value array = arrayIn(state, owner.value);
    if (index >= vm::list::length(state.heap, array))
        return std::nullopt;
    return Held{'[' + std::to_string(index) + ']', vm::list::at(state.heap, array, index),
                itemTypeOf(owner.type)};
}

std::optional<Held> follow(const State& state, std::string_view path) {
    const std::vector<Member>& globals = state.program->unit->globals;
    // The user's come last, and hide the library's.
    const auto root = std::find_if(globals.rbegin(), globals.rend(),
                                   [&](const Member& global) { return leadsInto(path, global.name); });
    if (root == globals.rend())
        return std::nullopt;
    std::optional<Held> held = Held{root->name, state.slots[root->index], root->type};
    while (held && leadsInto(path, held->name) && path.size() > held->name.size()) {
        path.remove_prefix(held->name.size());
        if (!arrayIn(state, held->value).isNothing()) {
            std::uint32_t index = ~0U;
            std::from_chars(path.data() + 1, path.data() + path.size(), index);
            held = itemAt(state, *held, index);
            continue;
        }
        const std::vector<Held> inside = openedUp(state, held->value, true);
        const auto next =
            std::ranges::find_if(inside, [&](const Held& each) { return leadsInto(path, each.name); });
        held = next == inside.end() ? std::nullopt : std::optional(*next);
    }
    return held && path == held->name ? held : std::nullopt;
}

Part namedPart(const State& state, const Held& held) {
    Part part = partOf(state, held.value, held.type);
    part.name = held.name;
    const Value array = arrayIn(state, held.value);
    part.size = static_cast<int>(array.isNothing() ? openedUp(state, held.value, false).size()
                                                   : vm::list::length(state.heap, array));
    return part;
}

} // namespace

std::vector<Held> membersOf(const State& state, Value value) {
    if (value.hasProperties())
        return propertiesOf(state, value);
    std::vector<Held> all;
    if (value.is(Kind::Record) && state.world.isJava()) {
        for (const Member& member : state.program->unit->members[state.heap.shapeOf(value)])
            if (member.index < static_cast<int>(state.heap.sizeOf(value)))
                all.push_back({member.name, state.heap[value][member.index], member.type});
    }
    return all;
}

std::optional<Value> memberOf(const State& state, Value value, std::string_view name) {
    const std::vector<Held> all = membersOf(state, value);
    const auto found = std::ranges::find(all, name, &Held::name);
    return found == all.end() ? std::nullopt : std::optional(found->value);
}

bool isVector(const State& state, Value value) {
    if (value.is(Kind::Object))
        return state.shapes.rootOf(state.heap.shapeOf(value)) >= vm::Shapes::plainVector;
    const Unit& unit = *state.program->unit;
    const auto vector = value.is(Kind::Record) ? unit.classes.find("PVector") : unit.classes.end();
    return vector != unit.classes.end() &&
           unit.executable.classes[state.heap.shapeOf(value)].isA[vector->second];
}

int firstComponent(Value vector) {
    return vector.is(Kind::Object) ? vm::Shapes::firstProperty : 0;
}

Value arrayIn(const State& state, Value value) {
    // The library's lists keep an array in their first cell.
    const Unit& unit = *state.program->unit;
    for (const char* list : {"ArrayList", "IntList", "FloatList", "StringList"})
        if (const auto known = value.is(Kind::Record) ? unit.classes.find(list) : unit.classes.end();
            known != unit.classes.end() &&
            unit.executable.classes[state.heap.shapeOf(value)].isA[known->second])
            value = state.heap[value][0];
    return value.is(Kind::List) || value.is(Kind::Typed) ? value : vm::undefined;
}

Part partOf(const State& state, Value value, std::string_view type) {
    constexpr std::size_t longestText = 200;
    const vm::Heap& heap = state.heap;
    if (value.isNothing())
        return {Part::Kind::Nothing, value == vm::null ? "null" : "undefined"};
    if (!value.isReference())
        return numberPart(vm::unboxed(value), value.is(Kind::Boolean) ? "boolean"
                                              : value.is(Kind::Char)  ? "char"
                                                                      : type);
    if (value.is(Kind::Long))
        return numberPart(static_cast<double>(static_cast<std::int64_t>(heap[value][0].bits())), {});
    if (value.is(Kind::Text))
        return {Part::Kind::Other, '"' + lettersIn(state, value, longestText) + '"'};
    if (isVector(state, value)) {
        const Value* cells = heap[value] + firstComponent(value);
        return {Part::Kind::Vector, {}, {cells[0].number(), cells[1].number()}};
    }
    if (const Value array = arrayIn(state, value); !array.isNothing())
        return {Part::Kind::List, {}, {static_cast<double>(vm::list::length(heap, array))}};
    const bool isObject = value.is(Kind::Object) || (value.is(Kind::Record) && state.world.isJava());
    return {Part::Kind::Object, isObject ? classNameOf(state, value) : "…"};
}

std::string Part::text() const {
    const auto spelt = [](double number) {
        return std::isfinite(number) ? roundedDecimal(number, std::abs(number) < 0.1 ? 4 : 2)
                                     : vm::numberText(number);
    };
    return !words.empty()         ? words
           : kind == Kind::Vector ? '(' + spelt(numbers.x) + ", " + spelt(numbers.y) + ')'
           : kind == Kind::List   ? '[' + spelt(numbers.x) + ']'
                                  : spelt(numbers.x);
}

std::optional<Part> Machine::part(std::string_view path) const {
    const std::optional<Held> held = follow(*state_, path);
    return held ? std::optional(namedPart(*state_, *held)) : std::nullopt;
}

std::vector<Part> Machine::parts(std::string_view path, int most) const {
    std::vector<Part> all;
    if (path.empty()) {
        for (const TopName& name : program()->unit->names)
            if (std::optional<Part> top =
                    state_->slots[name.slot].is(Kind::Function) ? std::nullopt : part(name.name))
                all.push_back(std::move(*top));
    } else if (const std::optional<Held> owner = follow(*state_, path); !owner) {
        return all;
    } else if (const Value array = arrayIn(*state_, owner->value); !array.isNothing()) {
        for (std::uint32_t i = 0; i < std::min<std::uint32_t>(vm::list::length(state_->heap, array), most);
             ++i)
            all.push_back(namedPart(*state_, *itemAt(*state_, *owner, i)));
    } else {
        for (const Held& held : openedUp(*state_, owner->value, false))
            if (std::ssize(all) < most)
                all.push_back(namedPart(*state_, held));
    }
    return all;
}

std::vector<PageControl> Machine::controls() const {
    std::vector<PageControl> all;
    const std::optional<Held> list = follow(*state_, "$controls");
    if (!list || !list->value.is(Kind::List))
        return all;
    int index = 0;
    for (const Value control : vm::list::copyOf(state_->heap, list->value)) {
        const auto at = [&](std::string_view name) {
            return memberOf(*state_, control, name).value_or(vm::undefined);
        };
        const std::vector<TopName>& names = program()->unit->names;
        const auto named = std::ranges::find_if(
            names, [&](const TopName& top) { return state_->slots[top.slot] == control; });
        if (at("$hidden") != Value::boolean(true))
            all.push_back({index, at("$low").isNumber(),
                           at("$label").is(Kind::Text) ? lettersIn(*state_, at("$label"), 80)
                           : named == names.end()      ? std::string()
                                                       : named->name,
                           at("$low").number(), at("$high").number(), at("$step").number(),
                           at("$value").number()});
        ++index;
    }
    return all;
}

} // namespace motionlab::sketch
