#pragma once

#include "core/rule/code.h"

namespace motionlab::rule {

class Tracer;

// Runs instructions over slots that belong to this thread, so a failure leaves the caller's untouched.
// Only one may be alive on a thread at a time.
class Interpreter {
public:
    // `names` are the slots of the givens and top-level names.
    Interpreter(const Executable& executable, const std::vector<double>& names, World world);
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;
    ~Interpreter();

    [[nodiscard]] double* slots() const { return slots_; }
    // Runs from an instruction up to a Halt. All runs share one budget of work.
    // `ranLines` gets a 1 for each line that ran; it may be null only for a formula.
    bool run(int entry, std::uint8_t* ranLines, Tracer* tracer = nullptr);
    [[nodiscard]] std::int64_t workDone() const { return limits::work - world_.workLeft; }
    // Why run() returned false.
    [[nodiscard]] const Problem& problem() const { return problem_; }

private:
    template <bool tracing>
    bool execute(int entry, std::uint8_t* ranLines, Tracer* tracer);
    bool callBuiltIn(const Instruction& instruction);
    bool changeList(const Instruction& instruction);
    void splice(HandleList& list, double start, double count);
    bool overspent(const Instruction& instruction, int depth);

    [[nodiscard]] const Span& origin(const Instruction& instruction) const;
    bool fail(const Instruction& instruction, Message message);
    bool failNotFinite(const Instruction& instruction);
    bool failNoItem(const Instruction& instruction, std::size_t size);
    bool failNoWork(const Instruction& instruction);

    const Executable& executable_;
    const Instructions* instructions_ = nullptr;
    World world_;
    double* slots_;
    Problem problem_;
    // Once the budget is spent: the outermost loop that is still turning, and its depth in calls.
    const Instruction* culprit_ = nullptr;
    int culpritDepth_ = 0;
};

} // namespace motionlab::rule
