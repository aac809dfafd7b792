#include "core/rule/interpreter.h"

#include "core/rule/failures.h"
#include "core/rule/tracer.h"
#include "core/rule/work_limit.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace motionlab::rule {
namespace {

double* threadSlots(const Executable& executable, const std::vector<double>& names) {
    thread_local std::vector<double> slots;
    slots = executable.slots;
    std::copy(names.begin(), names.end(), slots.begin());
    return slots.data();
}

bool isIndex(double index, int size) {
    return index >= 0 && index < size && index == static_cast<int>(index);
}

double lineNumber(const Line& line, int offset) {
    const double numbers[]{line.a.x, line.a.y, line.b.x, line.b.y,
                           static_cast<double>(static_cast<int>(line.kind))};
    return numbers[offset];
}

// std::fmod takes longer the further apart its two numbers are in size.
int remainderCost(double dividend, double divisor) {
    constexpr double usualRatio = 1e6;
    return std::abs(dividend) > std::abs(divisor) * usualRatio ? 1000 : 0;
}

} // namespace

Interpreter::Interpreter(const Executable& executable, const std::vector<double>& names, World world)
    : executable_(executable), world_(std::move(world)), slots_(threadSlots(executable, names)) {
    world_.workLeft = limits::work;
    world_.size = {names[slot::width], names[slot::height]};
}

Interpreter::~Interpreter() {
    constexpr int setUpCost = 50;
    WorkLimit::charge(setUpCost + workDone() + std::ssize(executable_.slots) +
                      std::ssize(executable_.plain.list));
}

bool Interpreter::run(int entry, std::uint8_t* ranLines, Tracer* tracer) {
    // A formula marks only line 0.
    std::uint8_t unread = 0;
    if (!ranLines)
        ranLines = &unread;
    instructions_ = tracer ? &executable_.traced : &executable_.plain;
    return tracer ? execute<true>(entry, ranLines, tracer)
                  : execute<false>(executable_.plainIndex[entry], ranLines, nullptr);
}

template <bool tracing>
bool Interpreter::execute(int entry, std::uint8_t* ranLines, Tracer* tracer) {
    const Instruction* const code = instructions_->list.data();
    const Instruction* returns[limits::callDepth];
    int depth = 0;
    double* const s = slots_;
    // These move when a record is made.
    const double* cells = world_.heap->cells.data();
    double* changeableCells = world_.changeableHeap ? world_.changeableHeap->cells.data() : nullptr;

    const auto pass = [s](const Instruction& comparison, const Instruction* jump) {
        s[comparison.a] = 1;
        return jump + 1;
    };
    const auto miss = [s, code](const Instruction& comparison, const Instruction* jump) {
        s[comparison.a] = 0;
        return code + jump->a;
    };

    for (const Instruction* next = code + entry;;) {
        const Instruction& i = *next++;
        double result = 0;
        ranLines[i.line] = 1;
        switch (i.op) {
        case Op::Add: result = s[i.b] + s[i.c]; break;
        case Op::Subtract: result = s[i.b] - s[i.c]; break;
        case Op::Multiply: result = s[i.b] * s[i.c]; break;
        case Op::Divide: result = s[i.b] / s[i.c]; break;
        case Op::Remainder:
            world_.workLeft -= remainderCost(s[i.b], s[i.c]);
            result = std::fmod(s[i.b], s[i.c]);
            break;
        case Op::Move: s[i.a] = s[i.b]; continue;
        case Op::Negate: s[i.a] = -s[i.b]; continue;
        case Op::Truncate: s[i.a] = std::trunc(s[i.b]) + 0.0; continue;
        case Op::Not: s[i.a] = 1 - s[i.b]; continue;
        case Op::Less: s[i.a] = s[i.b] < s[i.c]; continue;
        case Op::LessOrEqual: s[i.a] = s[i.b] <= s[i.c]; continue;
        case Op::Equal: s[i.a] = s[i.b] == s[i.c]; continue;
        case Op::NotEqual: s[i.a] = s[i.b] != s[i.c]; continue;
        case Op::LessThenJump: next = s[i.b] < s[i.c] ? pass(i, next) : miss(i, next); continue;
        case Op::LessOrEqualThenJump: next = s[i.b] <= s[i.c] ? pass(i, next) : miss(i, next); continue;
        case Op::AddThenStore:
        case Op::SubtractThenStore:
            result = i.op == Op::AddThenStore ? s[i.b] + s[i.c] : s[i.b] - s[i.c];
            changeableCells[static_cast<Handle>(s[next->b]) + next->c] = result;
            ranLines[next++->line] = 1;
            break;
        case Op::Jump: next = code + i.a; continue;
        case Op::JumpIf:
            if (s[i.b] > 0)
                next = code + i.a;
            continue;
        case Op::JumpUnless:
            if (s[i.b] <= 0)
                next = code + i.a;
            continue;
        case Op::Call: returns[depth++] = next; [[fallthrough]];
        case Op::Repeat:
            if ((world_.workLeft -= i.b) < 0 && overspent(i, depth))
                return failNoWork(i);
            next = code + i.a;
            continue;
        case Op::Return: next = returns[--depth]; continue;
        case Op::MissingReturn:
            return fail(
                i,
                {TRANSLATABLE(
                    "core",
                    "This function reached its end without handing back a value. Add a return at the end.")});
        case Op::Halt: return !culprit_ || failNoWork(i);
        case Op::BuiltIn:
            if (!callBuiltIn(i))
                return false;
            continue;
        case Op::Load: s[i.a] = cells[static_cast<Handle>(s[i.b]) + i.c]; continue;
        case Op::Store: changeableCells[static_cast<Handle>(s[i.b]) + i.c] = s[i.a]; continue;
        case Op::Length: s[i.a] = world_.heap->list(s[i.b]).size(); continue;
        case Op::Item: {
            const HandleList& list = world_.heap->list(s[i.b]);
            if (!isIndex(s[i.c], list.size()))
                return failNoItem(i, list.size());
            s[i.a] = list[static_cast<int>(s[i.c])];
            continue;
        }
        case Op::NewList:
        case Op::NewRecord:
        case Op::Push:
        case Op::Replace:
        case Op::Splice:
            if (!changeList(i))
                return false;
            cells = changeableCells = world_.changeableHeap->cells.data();
            continue;
        case Op::LineCount: s[i.a] = static_cast<double>(world_.lines->size()); continue;
        case Op::LineItem:
            if (!isIndex(s[i.c], static_cast<int>(world_.lines->size())))
                return failNoItem(i, world_.lines->size());
            s[i.a] = s[i.c];
            continue;
        case Op::LineLoad:
            s[i.a] = lineNumber((*world_.lines)[static_cast<std::size_t>(s[i.b])], i.c);
            continue;
        case Op::Note:
            if (tracing && !tracer->note(i.a, s))
                return true;
            continue;
        case Op::Capture:
            if (tracing)
                tracer->capture(i.b, s + i.a);
            continue;
        }
        // Only arithmetic gets here.
        if (!std::isfinite(result))
            return failNotFinite(i);
        s[i.a] = result;
    }
}

bool Interpreter::callBuiltIn(const Instruction& instruction) {
    const BuiltInCall& call = executable_.calls[instruction.b];
    double* result = slots_ + instruction.a;
    const std::int64_t workBefore = world_.workLeft;
    call.overload->run(world_, slots_, call.arguments.data(), result);
    if (world_.failure)
        return fail(instruction, *std::exchange(world_.failure, std::nullopt));
    // It may have stopped half-way, so nothing more can run.
    if (world_.workLeft < 0 && world_.workLeft != workBefore)
        return failNoWork(instruction);
    for (int i = 0; i < call.resultWidth; ++i)
        if (!std::isfinite(result[i]))
            return failNotFinite(instruction);
    return true;
}

bool Interpreter::changeList(const Instruction& instruction) {
    constexpr int cost = 8;
    Heap& heap = *world_.changeableHeap;
    if (!world_.charge(cost) && overspent(instruction, 0))
        return failNoWork(instruction);
    double& a = slots_[instruction.a];
    if (instruction.op == Op::NewList || instruction.op == Op::NewRecord) {
        a = instruction.op == Op::NewList ? heap.newList() : heap.allocate(instruction.b);
        return a >= 0 || fail(instruction, failures::noMemory());
    }
    HandleList& list = heap.list(slots_[instruction.b]);
    const double index = slots_[instruction.c];
    if (instruction.op == Op::Splice) {
        splice(list, index, a);
        return true;
    }
    if (instruction.op == Op::Replace) {
        if (!isIndex(index, list.size()))
            return failNoItem(instruction, list.size());
        list[static_cast<int>(index)] = static_cast<Handle>(a);
        return true;
    }
    if (list.size() >= limits::listLength)
        return fail(
            instruction,
            {TRANSLATABLE("core",
                          "A list can hold at most %1 records. Remove old ones with splice, or add fewer."),
             {std::to_string(limits::listLength)}});
    return heap.push(list, static_cast<Handle>(a)) || fail(instruction, failures::noMemory());
}

// As in JavaScript: a negative start counts from the end, and what is not there is not removed.
void Interpreter::splice(HandleList& list, double start, double count) {
    constexpr int movesPerUnit = 16;
    const double size = list.size();
    start = std::trunc(start);
    const int first = static_cast<int>(std::clamp(start < 0 ? size + start : start, 0.0, size));
    for (int left = static_cast<int>(std::clamp(count, 0.0, size - first)); left > 0; --left)
        world_.charge(1 + world_.changeableHeap->erase(list, first) / movesPerUnit);
}

// The loop that happens to spend the last unit may be a harmless one inside the endless one. So the
// run goes on a little, to see which is the outermost loop that still turns.
bool Interpreter::overspent(const Instruction& instruction, int depth) {
    const bool outer = instruction.op == Op::Repeat && culprit_ &&
                       (culprit_->op != Op::Repeat || depth < culpritDepth_ ||
                        (depth == culpritDepth_ && instruction.b > culprit_->b));
    if (!culprit_ || outer) {
        culprit_ = &instruction;
        culpritDepth_ = depth;
    }
    return world_.workLeft < -limits::work / 16;
}

const Span& Interpreter::origin(const Instruction& instruction) const {
    return instructions_->origins[&instruction - instructions_->list.data()];
}

bool Interpreter::fail(const Instruction& instruction, Message message) {
    problem_ = {std::move(message), origin(instruction).place()};
    return false;
}

bool Interpreter::failNotFinite(const Instruction& instruction) {
    return fail(instruction, failures::notFinite(instruction, origin(instruction), executable_, slots_));
}

bool Interpreter::failNoItem(const Instruction& instruction, std::size_t size) {
    return fail(instruction, failures::noItem(origin(instruction), slots_[instruction.c], size));
}

bool Interpreter::failNoWork(const Instruction& instruction) {
    const Instruction& cause = culprit_ ? *culprit_ : instruction;
    return fail(cause, failures::noWork(cause));
}

} // namespace motionlab::rule
