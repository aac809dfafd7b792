#include "core/sketch/holdings.h"
#include "core/vm/table.h"

#include <deque>
#include <unordered_map>

// Keeping a run's state through an edit. Three states are compared: the old program's now, the old program's
// at its start, and the new program's at its start. Whatever starts the same in both keeps its present value.
namespace motionlab::sketch {

namespace {

using vm::Kind;

bool looksTheSame(const drawing::Drawing& one, const drawing::Drawing& other) {
    const auto look = [](const drawing::Command& c) {
        return std::tie(c.figure, c.x, c.y, c.width, c.height, c.paint, c.transform);
    };
    const auto pixelsOf = [](const auto& bitmap) {
        return bitmap ? std::span(bitmap->pixels) : std::span<const drawing::Colour>();
    };
    return one.width == other.width && one.height == other.height && one.steps == other.steps &&
           one.letterings == other.letterings &&
           std::ranges::equal(one.commands, other.commands, {}, look, look) &&
           std::ranges::equal(pixelsOf(one.base), pixelsOf(other.base));
}

const library::Surface* surfaceOwnedBy(const State& state, Value value) {
    const auto place = std::ranges::find(state.world.owners, value) - state.world.owners.begin();
    return place < std::ssize(state.world.owners) ? &state.world.surfaces[place] : nullptr;
}

// What tells its class or its code from others, in any version of the sketch.
std::string keyOf(const State& state, Value value) {
    const Unit& unit = *state.program->unit;
    if (value.is(Kind::Function)) {
        const int code = vm::codeOf(state.heap, value);
        return code < 0 ? std::to_string(code) : unit.routineKeys.at(code);
    }
    if (value.is(Kind::Object)) {
        const Value maker =
            memberOf(state, state.heap[value][vm::Shapes::prototypeCell], "constructor").value_or(vm::null);
        return maker.is(Kind::Function) ? keyOf(state, maker) : "";
    }
    if (value.is(Kind::Record))
        return state.world.isJava() ? unit.classKeys[state.heap.shapeOf(value)]
                                    : std::to_string(state.heap.sizeOf(value));
    return std::to_string(state.heap.shapeOf(value));
}

// The cells of a colour, a long or an array of bytes.
std::span<const Value> bareCellsOf(const State& state, Value value) {
    const std::span all(state.heap[value], state.heap.sizeOf(value));
    if (value.is(Kind::Object))
        return state.shapes.rootOf(state.heap.shapeOf(value)) == 0 ? all.subspan(vm::Shapes::firstProperty)
                                                                   : all.first(0);
    return value.is(Kind::Long) || value.is(Kind::Bytes) ? all : all.first(0);
}

class Carrier {
public:
    Carrier(const State& now, const State& start, Running& next)
        : now_(now), start_(start), next_(next.state), vm_(next.vm), heap_(next.state.heap),
          unit_(next.unit) {}

    void carryValues() {
        // Functions and prototypes come first, since objects refer to them.
        for (int slot = vm::slot::objectPrototype; slot < library::slot::count; ++slot)
            if (slot < library::slot::width || slot >= library::slot::firstHolder)
                merged({now_.slots[slot], start_.slots[slot], next_.slots[slot]});
        const std::vector<Member>& before = now_.program->unit->globals;
        for (const bool functions : {true, false}) {
            for (const Member& global : unit_.globals) {
                const auto old = std::ranges::find_if(before, [&](const Member& each) {
                    return each.name == global.name && fits(each.type, global.type);
                });
                if (old != before.end() && next_.slots[global.index].is(Kind::Function) == functions)
                    next_.slots[global.index] =
                        merged({now_.slots[old->index], start_.slots[old->index], next_.slots[global.index]});
            }
            fillWaiting();
        }
        for (int slot = library::slot::mouseX; slot < library::slot::pixels; ++slot)
            next_.slots[slot] = copied(now_.slots[slot]).value_or(vm::undefined);
        fillWaiting();
    }

    void carryPixels() {
        next_.slots[library::slot::pixels] = copied(now_.slots[library::slot::pixels]).value_or(vm::null);
        fillWaiting();
    }

private:
    // One thing in the three states. In a copy, `start` is undefined and `next` is new.
    struct Trio {
        Value now;
        Value start;
        Value next;
    };

    static bool fits(std::string_view was, std::string_view is) {
        return was == is || (was == "int" && is == "float");
    }

    // Of references, only what is not looked into later.
    [[nodiscard]] bool startsTheSame(Value start, Value next) const {
        if (!start.isReference() || start.kind() != next.kind())
            return start == next;
        if (start.is(Kind::Text))
            return vm::text::view(start_.heap, start) == vm::text::view(heap_, next);
        if (start.is(Kind::Table))
            return vm::table::size(start_.heap, start) == vm::table::size(heap_, next);
        if (start.is(Kind::List) || start.is(Kind::Typed))
            return std::ranges::equal(
                vm::list::copyOf(start_.heap, start), vm::list::copyOf(heap_, next),
                [](Value a, Value b) { return (a.isReference() && b.isReference()) || a == b; });
        const library::Surface* before = surfaceOwnedBy(start_, start);
        const library::Surface* after = surfaceOwnedBy(next_, next);
        if (before || after)
            return before && after && looksTheSame(before->drawing, after->drawing);
        return keyOf(start_, start) == keyOf(next_, next) &&
               std::ranges::equal(bareCellsOf(start_, start), bareCellsOf(next_, next)) &&
               memberOf(start_, start, "$count") == memberOf(next_, next, "$count");
    }

    // Whether it is made of parts that can be kept or renewed one by one.
    [[nodiscard]] bool hasParts(Value now) const {
        return !now.is(Kind::Text) && !now.is(Kind::Table) && bareCellsOf(now_, now).empty() &&
               !surfaceOwnedBy(now_, now) && !memberOf(now_, now, "$buckets");
    }

    Value merged(const Trio& trio) {
        const auto [now, start, next] = trio;
        const bool isAsItStarted =
            now.isReference() && now.kind() == start.kind() && keyOf(now_, now) == keyOf(start_, start);
        if (!startsTheSame(start, next)) {
            if (isAsItStarted && now.is(Kind::Function) && next.is(Kind::Function))
                carried_.emplace(now.low(), next);
            return next;
        }
        if (!isAsItStarted || !hasParts(now) || carried_.contains(now.low()) ||
            !filled_.insert(next.low()).second)
            return copied(now).value_or(next);
        carried_[now.low()] = next;
        waiting_.push_back(trio);
        return next;
    }

    // Nothing if its class or function is gone. Its parts follow later.
    std::optional<Value> copied(Value now) {
        if (!now.isReference())
            return now;
        if (const auto known = carried_.find(now.low()); known != carried_.end())
            return known->second;
        const std::optional<Value> made = blankFor(now);
        if (!made)
            return made;
        if (const library::Surface* surface = surfaceOwnedBy(now_, now)) {
            heap_[*made][made->is(Kind::Record) ? 0 : vm::Shapes::firstProperty] =
                Value::whole(next_.world.owners.size());
            next_.world.owners.push_back(*made);
            next_.world.surfaces.push_back(*surface);
        }
        waiting_.push_back({now, vm::undefined, *made});
        return carried_[now.low()] = *made;
    }

    std::optional<Value> blankFor(Value now) {
        const vm::Heap& old = now_.heap;
        const auto placeAmong = [&](const std::vector<std::string>& keys) {
            const auto found = std::ranges::find(keys, keyOf(now_, now));
            return found == keys.end() ? -1 : static_cast<int>(found - keys.begin());
        };
        if (now.is(Kind::Text))
            return vm::text::make(heap_, std::u16string(vm::text::view(old, now)));
        if (now.is(Kind::Table))
            return vm::table::make(heap_);
        if (now.is(Kind::List) || now.is(Kind::Typed))
            return vm::list::make(heap_, 0, {}, now.kind(), old.shapeOf(now));
        if (now.is(Kind::Function)) {
            const int code = vm::codeOf(old, now);
            const int routine = code < 0 ? code : placeAmong(unit_.routineKeys);
            return code >= 0 && routine < 0 ? std::nullopt : std::optional(vm::newFunction(vm_, routine));
        }
        if (now.is(Kind::Record) && next_.world.isJava()) {
            const int type = placeAmong(unit_.classKeys);
            if (type < 0)
                return std::nullopt;
            const std::vector<Value>& fields = unit_.executable.classes[type].fields;
            const Value made =
                heap_.allocate(Kind::Record, std::max<std::size_t>(fields.size(), old.sizeOf(now)), type);
            std::ranges::copy(fields, heap_[made]);
            return made;
        }
        const int root = now.is(Kind::Object) ? now_.shapes.rootOf(old.shapeOf(now)) : 0;
        const Value made =
            heap_.allocate(now.kind(), old.sizeOf(now), root == vm::Shapes::dictionary ? 0 : root);
        const std::span<const Value> bare = bareCellsOf(now_, now);
        std::ranges::copy(bare, heap_[made] + old.sizeOf(now) - bare.size());
        return made;
    }

    // In order of depth, so that a thing is taken for what its shortest path calls it.
    void fillWaiting() {
        for (; !waiting_.empty(); waiting_.pop_front()) {
            const Trio trio = waiting_.front();
            if (trio.now.is(Kind::List) || trio.now.is(Kind::Typed))
                fillList(trio);
            else if (trio.now.is(Kind::Table))
                fillTable(trio);
            else if (trio.now.hasProperties())
                fillObject(trio);
            else if (trio.now.is(Kind::Record) && next_.world.isJava())
                fillFields(trio);
            else if (trio.now.is(Kind::Record) || trio.now.is(Kind::Accessor))
                for (int cell = 0; cell < static_cast<int>(heap_.sizeOf(trio.next)); ++cell)
                    fillCell(trio, cell, cell);
        }
    }

    void fillCell(const Trio& trio, int oldCell, int cell) {
        const Value now = now_.heap[trio.now][oldCell];
        const Value next = heap_[trio.next][cell];
        const Value value = trio.start.isNothing() ? copied(now).value_or(next)
                                                   : merged({now, start_.heap[trio.start][oldCell], next});
        heap_[trio.next][cell] = value;
    }

    void fillList(const Trio& trio) {
        const std::vector<Value> fresh = vm::list::copyOf(heap_, trio.next);
        vm::list::resize(heap_, trio.next, 0, {});
        std::uint32_t index = 0;
        for (const Value now : vm::list::copyOf(now_.heap, trio.now)) {
            const std::optional<Value> item =
                now.isReference() && index < fresh.size()
                    ? merged({now, vm::list::at(start_.heap, trio.start, index), fresh[index]})
                    : copied(now);
            if (item)
                vm::list::push(heap_, trio.next, *item);
            ++index;
        }
        fillCell(trio, vm::list::extras, vm::list::extras);
    }

    void fillTable(const Trio& trio) {
        for (const auto& [oldKey, oldValue] : vm::table::pairs(now_.heap, trio.now))
            if (const std::optional<Value> key = copied(oldKey), value = copied(oldValue); key && value)
                vm::table::set(heap_, trio.next, *key, *value);
    }

    void fillObject(const Trio& trio) {
        if (trio.now.is(Kind::Function))
            fillCell(trio, vm::capturesCell, vm::capturesCell);
        else if (trio.start.isNothing())
            fillCell(trio, vm::Shapes::prototypeCell, vm::Shapes::prototypeCell);
        const auto byName = [](const State& state, Value object) {
            std::map<std::string, Value> all;
            for (Held& held : membersOf(state, object))
                all.emplace(std::move(held.name), held.value);
            return all;
        };
        std::map<std::string, Value> started = byName(start_, trio.start);
        const std::map<std::string, Value> fresh = byName(next_, trio.next);
        const auto keyFor = [&](const std::string& name) {
            return vm::text::make(heap_, vm::text::fromUtf8(name));
        };
        for (const Held& held : membersOf(now_, trio.now)) {
            const auto start = started.extract(held.name);
            const auto next = fresh.find(held.name);
            const std::optional<Value> value = start && next != fresh.end()
                                                   ? merged({held.value, start.mapped(), next->second})
                                               : start || next != fresh.end() ? std::nullopt
                                                                              : copied(held.value);
            if (value)
                vm::define(vm_, trio.next, keyFor(held.name), *value);
        }
        // The run has deleted these.
        for (const auto& entry : started)
            vm::removeProperty(vm_, trio.next, keyFor(entry.first));
    }

    void fillFields(const Trio& trio) {
        // A HashMap may have filed it by this.
        heap_.setSerial(trio.next, now_.heap.serialOf(trio.now));
        const std::vector<Member>& before = now_.program->unit->members[now_.heap.shapeOf(trio.now)];
        for (const Member& member : unit_.members[heap_.shapeOf(trio.next)]) {
            const auto old = std::ranges::find(before, member.name, &Member::name);
            if (old != before.end() && fits(old->type, member.type) && member.name != "$number")
                fillCell(trio, old->index, member.index);
        }
    }

    const State& now_;
    const State& start_;
    State& next_;
    vm::Interpreter& vm_;
    vm::Heap& heap_;
    const Unit& unit_;
    // By their places in the old heap, and in the new.
    std::unordered_map<std::uint32_t, Value> carried_;
    std::set<std::uint32_t> filled_;
    std::deque<Trio> waiting_;
};

void carryWorld(const State& now, const State& start, State& next) {
    const auto keep = [&](auto library::World::*part) {
        if (start.world.*part == next.world.*part)
            next.world.*part = now.world.*part;
    };
    keep(&library::World::loops);
    keep(&library::World::targetRate);
    keep(&library::World::inDegrees);
    next.world.randomness = now.world.randomness;
    next.world.millis = now.world.millis;
    next.world.keysDown = now.world.keysDown;
    next.frame = now.frame;
    next.input = now.input;
    next.pressedAt = now.pressedAt;
    next.clickedAt = now.clickedAt;
    if (start.world.surfaces.front().style == next.world.surfaces.front().style)
        next.world.surfaces.front().style = now.world.surfaces.front().style;
}

} // namespace

std::optional<Machine> Machine::carriedOn(const Machine& start, Machine otherStart) const {
    const State& now = *state_;
    State& next = *otherStart.state_;
    if (now.world.dialect != next.world.dialect)
        return std::nullopt;
    Running run(next);
    try {
        Carrier carrier(now, *start.state_, run);
        carrier.carryValues();
        carryWorld(now, *start.state_, next);
        if (library::Surface& canvas = next.world.surfaces.front();
            looksTheSame(start.canvas(), canvas.drawing)) {
            canvas.drawing = now.world.surfaces.front().drawing;
            canvas.bulk = now.world.surfaces.front().bulk;
            if (now.world.usesPixels)
                carrier.carryPixels();
        }
        run.vm.collect();
    } catch (const vm::Fault&) {
        return std::nullopt;
    }
    return otherStart;
}

} // namespace motionlab::sketch
