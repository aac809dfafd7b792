#include "core/rule/top_level.h"

#include <algorithm>

namespace motionlab::rule {
namespace {

bool restoreList(Heap& heap, RecordList& list, const Table& table) {
    if (table.numbers.empty())
        return true;
    const std::size_t width = list.width;
    if (width == 0 || table.numbers.size() % width != 0 ||
        table.numbers.size() / width > limits::listLength ||
        !std::all_of(table.numbers.begin(), table.numbers.end(), [](double x) { return std::isfinite(x); }))
        return false;
    for (std::size_t start = 0; start < table.numbers.size(); start += width)
        if (!heap.append(list, &table.numbers[start]))
            return false;
    return true;
}

template <typename Named>
const Named* findByName(const std::vector<Named>& entries, const std::string& name) {
    const auto found =
        std::find_if(entries.begin(), entries.end(), [&](const Named& entry) { return entry.name == name; });
    return found == entries.end() ? nullptr : &*found;
}

bool restoreName(State& state, int index, const Snapshot& snapshot) {
    const Declaration& declaration = state.program->declarations[index];
    if (declaration.type == Type::List) {
        const Table* table = findByName(snapshot.lists, declaration.name);
        return table && table->fields == declaration.fields &&
               restoreList(state.heap, state.heap.lists[state.code().globals[index].list], *table);
    }
    const NamedValue* saved = findByName(snapshot.values, declaration.name);
    if (!saved)
        return false;
    const Result<Override> resolved = resolve(*state.program, *saved);
    if (resolved)
        writeSlots(&state.slots[slot::ofName(index)], resolved->value);
    return static_cast<bool>(resolved);
}

} // namespace

Snapshot Machine::snapshot() const {
    const State& state = *state_;
    Snapshot result{size(),
                    frame(),
                    state.random.state(),
                    state.input,
                    {state.slots[slot::previousMouse], state.slots[slot::previousMouse + 1]}};
    int index = 0;
    for (const Declaration& declaration : program()->declarations) {
        if (declaration.type == Type::List) {
            const RecordList& list = state.heap.lists[state.code().globals[index].list];
            Table table{declaration.name, declaration.fields};
            for (int i = 0; i < list.handles.size(); ++i) {
                const double* record = state.heap.cells.data() + list.handles[i];
                table.numbers.insert(table.numbers.end(), record, record + list.width);
            }
            result.lists.push_back(std::move(table));
        } else {
            result.values.push_back(
                {declaration.name, readSlots(&state.slots[slot::ofName(index)], declaration.type)});
        }
        ++index;
    }
    return result;
}

Result<Machine> Machine::restore(SharedProgram program, const Snapshot& snapshot, SharedLines lines) {
    auto state = std::make_unique<State>(std::move(program), std::move(lines));
    writeSlots(&state->slots[slot::width], snapshot.size);
    state->slots[slot::frameCount] = snapshot.frame;
    state->random = Random(snapshot.random);
    state->setInput(snapshot.input, snapshot.previousMouse);
    const std::vector<Declaration>& declarations = state->program->declarations;
    for (int index = 0; index < static_cast<int>(declarations.size()); ++index)
        if (!restoreName(*state, index, snapshot))
            return Problem{
                {TRANSLATABLE("core", "The saved value of “%1” is missing or does not fit the rule."),
                 {declarations[index].name}}};
    return Machine(std::move(state));
}

} // namespace motionlab::rule
