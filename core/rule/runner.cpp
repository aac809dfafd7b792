#include "core/rule/runner.h"

#include "core/rule/failures.h"
#include "core/rule/tracer.h"
#include "core/rule/work_limit.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace motionlab::rule {
namespace {

using vm::Cause;

constexpr int costOfListChange = 8;

std::vector<Cell>& threadSlots(const Executable& executable, const std::vector<Cell>& names) {
    thread_local std::vector<Cell> slots;
    slots = executable.slots;
    std::copy(names.begin(), names.end(), slots.begin());
    return slots;
}

double lineNumber(const Line& line, int offset) {
    const double numbers[]{line.a.x, line.a.y, line.b.x, line.b.y,
                           static_cast<double>(static_cast<int>(line.kind))};
    return numbers[offset];
}

} // namespace

Runner::Runner(const Executable& executable, const std::vector<Cell>& names, World world)
    : executable_(executable), world_(std::move(world)),
      vm_(executable, threadSlots(executable, names), *world_.heap, *this, limits::work) {
    world_.size = {names[slot::width].number(), names[slot::height].number()};
}

Runner::~Runner() {
    constexpr int setUpCost = 50;
    WorkLimit::charge(setUpCost + workDone() + std::ssize(executable_.slots) +
                      std::ssize(executable_.plain.list));
}

bool Runner::run(int entry, std::uint8_t* ranLines, Tracer* tracer) {
    tracer_ = tracer;
    vm_.ranLines = ranLines ? ranLines : &unreadLine_;
    vm_.code = tracer ? &executable_.traced : &executable_.plain;
    return vm_.run(tracer ? entry : executable_.plainIndex[entry]);
}

Problem Runner::problem() const {
    const vm::Fault& fault = *vm_.fault;
    const Span& origin = vm_.code->originOf(*fault.instruction).span;
    switch (fault.cause) {
    case Cause::NotFinite:
        return {failures::notFinite(*fault.instruction, origin, executable_, slots()), origin.place()};
    case Cause::NoItem: return {failures::noItem(origin, fault.index, fault.size), origin.place()};
    case Cause::Memory: return {failures::noMemory(), origin.place()};
    case Cause::Work: return {failures::noWork(*fault.instruction), origin.place()};
    default: return {fault.message, origin.place()};
    }
}

bool Runner::perform(const Instruction& i) {
    Cell* const s = slots();
    const Lines& lines = *world_.lines;
    switch (i.op) {
    case Op::BuiltIn: return callBuiltIn(i);
    case Op::NewList:
        vm_.workLeft -= costOfListChange;
        s[i.a] = vm::list::make(vm_.heap);
        return true;
    case Op::Push: return push(i);
    case Op::Splice: splice(s[i.b], s[i.c].number(), s[i.a].number()); return true;
    case Op::LineCount: s[i.a] = Cell::whole(lines.size()); return true;
    case Op::LineItem: {
        const double index = s[i.c].number();
        if (vm::lowBits(index) != index || vm::lowBits(index) >= lines.size())
            return vm_.fail(i, {Cause::NoItem, {}, {}, index, static_cast<std::uint32_t>(lines.size())});
        s[i.a] = index;
        return true;
    }
    case Op::LineLoad: s[i.a] = lineNumber(lines[vm::lowBits(s[i.b].number())], i.c); return true;
    case Op::Note: return !tracer_ || tracer_->note(i.a, s);
    case Op::Capture: tracer_->capture(i.b, s + i.a); return true;
    default:
        return vm_.fail(
            i,
            {Cause::Stopped,
             {TRANSLATABLE(
                 "core",
                 "This function reached its end without handing back a value. Add a return at the end.")}});
    }
}

bool Runner::callBuiltIn(const Instruction& instruction) {
    const BuiltInCall& call = executable_.calls[instruction.b];
    Cell* result = slots() + instruction.a;
    world_.workLeft = vm_.workLeft;
    call.overload->run(world_, slots(), call.arguments.data(), result);
    const bool charged = std::exchange(vm_.workLeft, world_.workLeft) != world_.workLeft;
    if (world_.failure)
        return vm_.fail(instruction, {Cause::Stopped, *std::exchange(world_.failure, std::nullopt)});
    // It may have stopped half-way, so nothing more can run.
    if (charged && vm_.workLeft < 0)
        return vm_.fail(instruction, {Cause::Work});
    for (int i = 0; i < call.resultWidth; ++i)
        if (!std::isfinite(result[i].number()))
            return vm_.fail(instruction, {Cause::NotFinite});
    return true;
}

bool Runner::push(const Instruction& instruction) {
    const Cell list = slots()[instruction.b];
    const Cell record = slots()[instruction.a];
    vm_.workLeft -= costOfListChange;
    if (vm::list::length(vm_.heap, list) >= limits::listLength)
        return vm_.fail(
            instruction,
            {Cause::Stopped,
             {TRANSLATABLE("core",
                           "A list can hold at most %1 records. Remove old ones with splice, or add fewer."),
              {std::to_string(limits::listLength)}}});
    vm::list::push(vm_.heap, list, record);
    *world_.listed += static_cast<int>(vm_.heap.sizeOf(record)) + 1;
    return *world_.listed <= limits::recordNumbers || vm_.fail(instruction, {Cause::Memory});
}

// As in JavaScript: a negative start counts from the end, and what is not there is not removed.
void Runner::splice(Cell list, double start, double count) {
    constexpr int movesPerUnit = 16;
    const double size = vm::list::length(vm_.heap, list);
    start = std::trunc(start);
    const int first = static_cast<int>(std::clamp(start < 0 ? size + start : start, 0.0, size));
    vm_.workLeft -= costOfListChange;
    for (int left = static_cast<int>(std::clamp(count, 0.0, size - first)); left > 0; --left) {
        *world_.listed -= static_cast<int>(vm_.heap.sizeOf(vm::list::at(vm_.heap, list, first))) + 1;
        vm_.workLeft -= 1 + vm::list::erase(vm_.heap, list, first) / movesPerUnit;
    }
}

} // namespace motionlab::rule
