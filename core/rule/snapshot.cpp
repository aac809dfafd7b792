#include "core/rule/snapshot.h"

#include "core/rule/top_level.h"

#include <algorithm>

namespace motionlab::rule {
namespace {

// `rows` holds the record of each row of the tables so far.
bool restoreRows(State& state, Cell list, const Table& table, std::vector<Cell>& rows) {
    vm::Heap& heap = state.heap;
    if (table.numbers.empty())
        return true;
    const int width = widthOf(table.fields);
    const std::size_t count = width == 0 ? 0 : table.numbers.size() / width;
    if (count * width != table.numbers.size() || count > limits::listLength ||
        !std::all_of(table.numbers.begin(), table.numbers.end(), [](double x) { return std::isfinite(x); }))
        return false;
    for (std::size_t row = 0; row < count; ++row) {
        const double first = row < table.firstRows.size() ? table.firstRows[row] : -1;
        const bool repeats = first >= 0 && first < static_cast<double>(rows.size());
        if ((state.listed += width + 1) > limits::recordNumbers)
            return false;
        const Cell record =
            repeats ? rows[static_cast<std::size_t>(first)] : heap.allocate(vm::Kind::Record, width);
        if (static_cast<int>(heap.sizeOf(record)) != width)
            return false;
        vm::list::push(heap, list, record);
        std::copy_n(&table.numbers[row * width], width, heap[record]);
        rows.push_back(record);
    }
    return true;
}

bool restoreList(State& state, int index, const Table& table, std::vector<Cell>& rows) {
    const std::vector<Declaration>& declarations = state.program->declarations;
    Cell& list = state.slots[slot::ofName(index)];
    for (int earlier = 0; earlier < index; ++earlier) {
        if (declarations[earlier].name == table.sameAs) {
            list = state.slots[slot::ofName(earlier)];
            return declarations[earlier].type == Type::List && declarations[earlier].fields == table.fields;
        }
    }
    list = vm::list::make(state.heap);
    return restoreRows(state, list, table, rows);
}

std::vector<Table> tablesOf(const State& state) {
    std::vector<Table> tables;
    std::map<std::uint32_t, std::string> firstNames;
    std::vector<int> firstRows(state.heap.used(), -1);
    int rows = 0;
    for (const int slot : state.code().listSlots) {
        const Declaration& declaration = state.program->declarations[(slot - slot::ofName(0)) / 3];
        std::string& firstName = firstNames[state.slots[slot].low()];
        Table& table = tables.emplace_back(Table{declaration.name, declaration.fields, {}, firstName});
        if (!firstName.empty())
            continue;
        firstName = declaration.name;
        bool repeats = false;
        for (const Cell record : vm::list::copyOf(state.heap, state.slots[slot])) {
            for (const Cell cell : std::span(state.heap[record], state.heap.sizeOf(record)))
                table.numbers.push_back(cell.number());
            int& first = firstRows[record.low()];
            repeats = repeats || first >= 0;
            first = first < 0 ? rows : first;
            table.firstRows.push_back(first);
            ++rows;
        }
        if (!repeats)
            table.firstRows.clear();
    }
    return tables;
}

bool restoreName(State& state, int index, const Snapshot& snapshot, std::vector<Cell>& rows) {
    const Declaration& declaration = state.program->declarations[index];
    if (declaration.type == Type::List) {
        const auto table = std::ranges::find(snapshot.lists, declaration.name, &Table::name);
        return table != snapshot.lists.end() && table->fields == declaration.fields &&
               restoreList(state, index, *table, rows);
    }
    const auto saved = std::ranges::find(snapshot.values, declaration.name, &NamedValue::name);
    if (saved == snapshot.values.end())
        return false;
    const Result<Override> resolved = resolve(*state.program, *saved);
    if (resolved)
        writeSlots(&state.slots[slot::ofName(index)], resolved->value);
    return static_cast<bool>(resolved);
}

} // namespace

Snapshot snapshotOf(const State& state) {
    Snapshot result{state.vectorAt(slot::width),
                    static_cast<int>(state.slots[slot::frameCount].number()),
                    state.random.state(),
                    state.input,
                    state.vectorAt(slot::previousMouse),
                    {},
                    tablesOf(state)};
    int index = 0;
    for (const Declaration& declaration : state.program->declarations) {
        if (declaration.type != Type::List)
            result.values.push_back(
                {declaration.name, readSlots(&state.slots[slot::ofName(index)], declaration.type)});
        ++index;
    }
    return result;
}

std::optional<Problem> restoreState(State& state, const Snapshot& snapshot) {
    writeSlots(&state.slots[slot::width], snapshot.size);
    state.slots[slot::frameCount] = snapshot.frame;
    state.random = Random(snapshot.random);
    state.setInput(snapshot.input, snapshot.previousMouse);
    const std::vector<Declaration>& declarations = state.program->declarations;
    std::vector<Cell> rows;
    for (int index = 0; index < static_cast<int>(declarations.size()); ++index)
        if (!restoreName(state, index, snapshot, rows))
            return Problem{
                {TRANSLATABLE("core", "The saved value of “%1” is missing or does not fit the rule."),
                 {declarations[index].name}}};
    state.tidy();
    return std::nullopt;
}

} // namespace motionlab::rule
