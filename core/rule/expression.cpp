#include "core/rule/expression.h"

#include "core/rule/compiler.h"
#include "core/rule/runner.h"
#include "core/rule/state.h"

#include <algorithm>
#include <limits>

namespace motionlab::rule {
namespace {

bool passArguments(const ExpressionCode& code, std::span<const Value> arguments, Cell* slots) {
    if (arguments.size() < code.arguments.size())
        return false;
    for (std::size_t i = 0; i < code.arguments.size(); ++i) {
        if (typeOfValue(arguments[i]) != code.arguments[i].type())
            return false;
        writeSlots(slots + code.arguments[i].slot, arguments[i]);
    }
    return true;
}

// Where the result starts in each record, if the formula does nothing but read a field of the item.
std::optional<int> plainFieldOffset(const ExpressionCode& code) {
    const std::vector<Instruction>& list = code.executable.plain.list;
    const bool onlyLoads = std::all_of(list.begin(), list.end() - 1, [&](const Instruction& instruction) {
        return instruction.op == Op::Load && instruction.b == code.itemSlot;
    });
    for (const Instruction& instruction : list)
        if (onlyLoads && instruction.op == Op::Load && instruction.a == code.result.slot)
            return instruction.c;
    return std::nullopt;
}

} // namespace

Result<Expression> Expression::compile(const SharedProgram& program, std::string_view text,
                                       const Scope& scope) {
    auto code = std::make_shared<ExpressionCode>();
    code->program = program;
    try {
        compiler::compileFormula(*code, text, scope);
    } catch (const Refusal& refusal) {
        return refusal.problem;
    }
    return Expression(std::move(code));
}

Type Expression::type() const {
    return code_->result.type();
}

std::optional<Value> Expression::evaluate(const Machine& machine, std::span<const Value> arguments) const {
    const State& state = machine.state();
    if (state.program != code_->program || code_->usesItem)
        return std::nullopt;
    Runner runner(code_->executable, state.slots, state.readOnlyWorld());
    if (!passArguments(*code_, arguments, runner.slots()) || !runner.run(0, nullptr))
        return std::nullopt;
    return readSlots(runner.slots() + code_->result.slot, type());
}

void Expression::evaluateEach(const Machine& machine, std::vector<double>& numbers,
                              std::span<const Value> arguments) const {
    const ExpressionCode& code = *code_;
    const State& state = machine.state();
    if (state.program != code.program || !code.list.isList()) {
        numbers.clear();
        return;
    }
    const bool hasRecords = code.list.kind == Kind::List;
    const auto record = [&heap = state.heap, list = state.slots[code.list.slot]](int index) {
        return vm::list::at(heap, list, index);
    };
    const auto count = static_cast<int>(hasRecords ? vm::list::length(state.heap, state.slots[code.list.slot])
                                                   : state.lines->size());
    const int width = code.result.width();
    numbers.resize(static_cast<std::size_t>(count) * width);
    double* out = numbers.data();
    if (const std::optional<int> offset = plainFieldOffset(code); offset && hasRecords) {
        for (int i = 0; i < count; ++i)
            for (int part = 0; part < width; ++part)
                *out++ = state.heap[record(i)][*offset + part].number();
        return;
    }
    Runner runner(code.executable, state.slots, state.readOnlyWorld());
    Cell* slots = runner.slots();
    const bool ready = passArguments(code, arguments, slots);
    bool worked = false;
    for (int i = 0; i < count; ++i) {
        slots[code.itemSlot] = hasRecords ? record(i) : Cell::whole(i);
        slots[code.indexSlot] = i;
        if (i == 0 || code.usesItem)
            worked = ready && runner.workDone() <= limits::work && runner.run(0, nullptr);
        for (int part = 0; part < width; ++part)
            *out++ =
                worked ? slots[code.result.slot + part].number() : std::numeric_limits<double>::quiet_NaN();
    }
}

} // namespace motionlab::rule
