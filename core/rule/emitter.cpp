#include "core/rule/emitter.h"

#include <bit>

namespace motionlab::rule {
namespace {

bool onlyForTrace(const Instruction& instruction) {
    return instruction.op == Op::Capture || (instruction.op == Op::Note && instruction.line == 0);
}

bool leadsElsewhere(Op op) {
    return op == Op::Jump || op == Op::JumpIf || op == Op::Repeat || op == Op::Subroutine;
}

bool endsRoutine(Op op) {
    return op == Op::EndSubroutine || op == Op::MissingReturn || op == Op::Halt;
}

// Most of a frame's time goes on choosing the next instruction, so common pairs run as one.
Op fused(const Instruction& first, const Instruction& second) {
    if (second.op == Op::JumpIf && !second.when && second.b == first.a &&
        (first.op == Op::Less || first.op == Op::LessOrEqual))
        return first.op == Op::Less ? Op::LessThenJump : Op::LessOrEqualThenJump;
    if (second.op == Op::Store && second.a == first.a && (first.op == Op::Add || first.op == Op::Subtract))
        return first.op == Op::Add ? Op::AddThenStore : Op::SubtractThenStore;
    return first.op;
}

} // namespace

void Effects::include(const Effects& other) {
    reads |= other.reads;
    writes |= other.writes;
    fingerprint = fingerprint * 31 + other.fingerprint;
    changesRecords = changesRecords || other.changesRecords;
    usesHeap = usesHeap || other.usesHeap;
}

int Emitter::allocate(int width) {
    const auto first = static_cast<int>(executable_.slots.size());
    executable_.slots.resize(first + width);
    return first;
}

int Emitter::constant(double value) {
    const auto [entry, added] = constants_.try_emplace(std::bit_cast<std::uint64_t>(value), 0);
    if (added) {
        entry->second = allocate(1);
        executable_.slots.back() = value;
    }
    return entry->second;
}

int Emitter::emit(const Node& origin, Op op, int a, int b, int c) {
    executable_.traced.list.push_back({op, false, a, b, c});
    executable_.traced.origins.push_back(&origin);
    if (!onlyForTrace(executable_.traced.list.back()))
        cost_ += op == Op::Remainder ? 10 : 1;
    justComputed_ = -1;
    return here() - 1;
}

int Emitter::jumpIf(const Node& origin, int slot, bool when) {
    const int jump = emit(origin, Op::JumpIf, 0, slot);
    executable_.traced.list[jump].when = when;
    return jump;
}

int Emitter::compute(const Node& origin, Op op, int b, int c) {
    const int result = allocate(1);
    emit(origin, op, result, b, c);
    return justComputed_ = result;
}

void Emitter::copy(const Node& origin, int to, int from, int width) {
    for (int i = 0; i < width; ++i)
        emit(origin, Op::Move, to + i, from + i);
}

void Emitter::moveResult(const Node& origin, int to, int from) {
    if (from == justComputed_)
        executable_.traced.list.back().a = to;
    else
        copy(origin, to, from, 1);
    justComputed_ = -1;
}

Operand Emitter::temporary(Operand like) {
    like.slot = allocate(like.width());
    return like;
}

Operand Emitter::copied(const Node& node, const Operand& operand) {
    const Operand result = temporary(operand);
    copy(node, result.slot, operand.slot, operand.width());
    return result;
}

Operand Emitter::load(const Node& node, const Target& target) {
    if (target.offset < 0)
        return target.operand;
    const Operand result = temporary(target.operand);
    for (int i = 0; i < result.width(); ++i)
        emit(node, Op::Load, result.slot + i, target.operand.slot, target.offset + i);
    return result;
}

Operand Emitter::store(const Node& node, const Target& target, Operand operand) {
    if (target.whole)
        operand.slot = compute(node, Op::Truncate, operand.slot);
    if (target.offset >= 0) {
        for (int i = 0; i < operand.width(); ++i)
            emit(node, Op::Store, operand.slot + i, target.operand.slot, target.offset + i);
        return operand;
    }
    if (operand.width() == 1)
        moveResult(node, target.operand.slot, operand.slot);
    else
        copy(node, target.operand.slot, operand.slot, operand.width());
    return target.operand;
}

void Emitter::land(int jump) {
    executable_.traced.list[jump].a = here();
    justComputed_ = -1;
}

void Emitter::note(const Node& origin, Note note, bool marksLine) {
    emit(origin, Op::Note, static_cast<int>(executable_.notes.size()));
    executable_.traced.list.back().line = marksLine ? note.line : 0;
    executable_.notes.push_back(std::move(note));
}

void Emitter::capture(const Node& origin, int slot, Type type) {
    emit(origin, Op::Capture, slot, static_cast<int>(executable_.captures.size()));
    executable_.captures.push_back({origin.span, type});
}

void Emitter::callBuiltIn(const Node& origin, int result, BuiltInCall call) {
    cost_ += call.builtIn->cost;
    emit(origin, Op::BuiltIn, result, static_cast<int>(executable_.calls.size()));
    executable_.calls.push_back(std::move(call));
}

Executable Emitter::finish() {
    const Instructions& traced = executable_.traced;
    Instructions& plain = executable_.plain;
    std::vector<bool> jumpedTo(traced.list.size() + 1);
    for (const Instruction& instruction : traced.list)
        if (leadsElsewhere(instruction.op))
            jumpedTo[instruction.a] = true;
    // Whether the last plain instruction, and nothing else, always leads to this one.
    bool follows = false;
    for (int i = 0; i < here(); ++i) {
        const Instruction& instruction = traced.list[i];
        executable_.plainIndex.push_back(static_cast<int>(plain.list.size()));
        follows = follows && !jumpedTo[i];
        if (onlyForTrace(instruction))
            continue;
        if (instruction.op == Op::Note && follows && plain.list.back().line == 0) {
            plain.list.back().line = instruction.line;
            continue;
        }
        if (follows)
            plain.list.back().op = fused(plain.list.back(), instruction);
        plain.list.push_back(instruction);
        plain.origins.push_back(traced.origins[i]);
        follows = !leadsElsewhere(instruction.op) && !endsRoutine(instruction.op);
    }
    for (Instruction& instruction : plain.list)
        if (leadsElsewhere(instruction.op))
            instruction.a = executable_.plainIndex[instruction.a];
    return std::move(executable_);
}

} // namespace motionlab::rule
