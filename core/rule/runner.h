#pragma once

#include "core/rule/code.h"
#include "core/vm/interpreter.h"

namespace motionlab::rule {

class Tracer;

// Runs a rule on the machine, over slots that belong to this thread, so a failure leaves the caller's
// untouched. Only one may be alive on a thread at a time.
class Runner : private vm::Host {
public:
    // `names` are the slots of the givens and top-level names.
    Runner(const Executable& executable, const std::vector<Cell>& names, World world);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner() override;

    [[nodiscard]] Cell* slots() const { return vm_.slots.data(); }
    // Runs from an instruction up to a Halt. All runs share one budget of work.
    // `ranLines` gets a 1 for each line that ran; it may be null only for a formula.
    bool run(int entry, std::uint8_t* ranLines, Tracer* tracer = nullptr);
    [[nodiscard]] std::int64_t workDone() const { return vm_.workDone(); }
    // Why run() returned false.
    [[nodiscard]] Problem problem() const;

private:
    bool perform(const Instruction& instruction) override;
    std::span<Cell> weakReferences() override { return world_.movedLists; }
    bool callBuiltIn(const Instruction& instruction);
    bool push(const Instruction& instruction);
    void splice(Cell list, double start, double count);

    const Executable& executable_;
    World world_;
    vm::Interpreter vm_;
    Tracer* tracer_ = nullptr;
    // A formula marks only line 0.
    std::uint8_t unreadLine_ = 0;
};

} // namespace motionlab::rule
