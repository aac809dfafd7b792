#include "core/rule/state.h"

namespace motionlab::rule {

State::State(SharedProgram rule, SharedLines stageLines)
    : program(std::move(rule)), lines(stageLines ? std::move(stageLines) : std::make_shared<const Lines>()),
      slots(slot::ofName(static_cast<int>(program->declarations.size()))), ranLines(code().lineCount + 1) {}

void State::setInput(const Input& now, Vec2 previousMouse) {
    input = now;
    writeSlots(&slots[slot::mouse], input.mouse);
    writeSlots(&slots[slot::previousMouse], previousMouse);
    writeSlots(&slots[slot::mousePressed], input.mousePressed);
    writeSlots(&slots[slot::keyLeft], input.keyLeft);
    writeSlots(&slots[slot::keyRight], input.keyRight);
    writeSlots(&slots[slot::keyUp], input.keyUp);
    writeSlots(&slots[slot::keyDown], input.keyDown);
}

World State::readOnlyWorld() const {
    // A formula neither makes nor changes anything, and tidy() has left nothing to collect.
    return {.heap = const_cast<vm::Heap*>(&heap), .lines = lines.get(), .listFields = &code().listFields};
}

World State::world() {
    World result = readOnlyWorld();
    result.listed = &listed;
    result.random = &random;
    return result;
}

void State::tidy() {
    if (heap.isDue() || heap.used() > heap.kept() + heap.kept() / 4)
        heap.collect({slots});
    listed = 0;
    for (auto slot = slots.begin(); slot != slots.end(); ++slot) {
        if (!slot->is(vm::Kind::List) || std::find(slots.begin(), slot, *slot) != slot)
            continue;
        const std::span<const Cell> records = vm::list::items(heap, *slot);
        listed += records.empty() ? 0 : static_cast<int>(records.size() * (heap.sizeOf(records[0]) + 1));
    }
}

std::optional<Location> locate(const Program& program, std::string_view name) {
    const std::size_t dot = name.find('.');
    const Declaration* declaration = program.find(name.substr(0, dot));
    if (!declaration) {
        if (name != "width" && name != "height")
            return std::nullopt;
        return Location{name == "width" ? slot::width : slot::height};
    }
    const auto index = static_cast<int>(declaration - program.declarations.data());
    if (dot == std::string_view::npos)
        return Location{slot::ofName(index), declaration->type, index};
    const int component = componentIndex(declaration->type, name.substr(dot + 1));
    if (component < 0)
        return std::nullopt;
    return Location{slot::ofName(index) + component, Type::Number, index, true};
}

} // namespace motionlab::rule
