#pragma once

#include "core/rule/code.h"
#include "core/rule/operand.h"

#include <map>

namespace motionlab::rule {

// Collects instructions and hands out slots.
class Emitter {
public:
    explicit Emitter(int reservedSlots) {
        executable_.slots.resize(reservedSlots);
        executable_.onlyFinite = true;
    }

    int allocate(int width);
    int constant(double value);
    // Returns the instruction's index.
    int emit(const Node& origin, Op op, int a = 0, int b = 0, int c = 0);
    // A jump, for land(), that is taken if the slot's truth is `when`.
    int jumpIf(const Node& origin, int slot, bool when);
    // Emits `op` into a new slot, and returns that.
    int compute(const Node& origin, Op op, int b, int c = 0);
    void copy(const Node& origin, int to, int from, int width);
    // Like copy() of one slot, when `from` is not needed again. It can then often be skipped.
    void moveResult(const Node& origin, int to, int from);
    Operand temporary(Operand like);
    Operand copied(const Node& node, const Operand& operand);
    Operand load(const Node& node, const Target& target);
    // Returns where the stored value can be read.
    Operand store(const Node& node, const Target& target, Operand operand);

    [[nodiscard]] int here() const { return static_cast<int>(executable_.traced.list.size()); }
    // Makes a jump lead to the next instruction.
    void land(int jump);
    // The work of running everything emitted so far once.
    [[nodiscard]] int cost() const { return cost_; }
    void setCost(int cost) { cost_ = cost; }

    void note(const Node& origin, Note note, bool marksLine);
    void capture(const Node& origin, int slot, Type type);
    void callBuiltIn(const Node& origin, int result, BuiltInCall call);

    Executable finish();

private:
    Executable executable_;
    std::map<std::uint64_t, int> constants_;
    int cost_ = 0;
    // The slot that the last instruction computed, or -1.
    int justComputed_ = -1;
};

} // namespace motionlab::rule
