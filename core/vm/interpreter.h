#pragma once

#include "core/vm/code.h"
#include "core/vm/heap.h"
#include "core/vm/shapes.h"

#include <optional>

namespace motionlab::vm {

class Interpreter;

// What a dialect adds to the machine.
class Host {
public:
    virtual ~Host() = default;
    // One of the last group of instructions. False ends the run: with a fault if it has set one.
    virtual bool perform(const Instruction& /*instruction*/) { return true; }
    // What a `catch` gets for it.
    virtual Value errorOf(const Fault& /*fault*/) { return undefined; }
    // References that are to keep nothing alive.
    virtual std::span<Value> weakReferences() { return {}; }
    virtual void collected() {}
};

// What a native function is given. Nothing is collected while it runs.
struct Call {
    Interpreter& vm;
    Value self;
    std::span<const Value> arguments;

    [[nodiscard]] int count() const { return static_cast<int>(arguments.size()); }
    Value operator[](int index) const { return index < count() ? arguments[index] : undefined; }
    [[nodiscard]] bool has(int index) const { return !(*this)[index].is(Kind::Undefined); }
    // As JavaScript converts.
    [[nodiscard]] double number(int index) const {
        return (*this)[index].isNumber() ? (*this)[index].number() : converted(index);
    }
    [[nodiscard]] double converted(int index) const;
    [[nodiscard]] double number(int index, double otherwise) const {
        return has(index) ? number(index) : otherwise;
    }
    [[nodiscard]] float single(int index) const { return static_cast<float>(number(index)); }
    [[nodiscard]] int whole(int index) const { return saturated<int>(number(index)); }
    [[nodiscard]] std::u16string text(int index) const;
};

// Runs instructions over slots and a heap that it borrows. All of its runs share one budget of work.
class Interpreter {
public:
    static constexpr std::size_t deepestCalls = 10'000;

    Interpreter(const Executable& program, std::vector<Value>& values, Heap& memory, Host& dialect,
                std::int64_t work)
        : executable(program), slots(values), heap(memory), host(dialect), workLeft(work), budget_(work),
          running_(program.routines.size()) {}

    // Runs up to a Halt. False if there was a fault.
    bool run(int entry);
    // These throw a Fault. When a native function calls them, nothing is collected until that has returned.
    Value call(int routine, Value self, std::span<const Value> arguments = {});
    Value callValue(Value function, Value self, std::span<const Value> arguments = {});

    // In units of about one addition. Throws once the budget is well spent.
    void charge(std::size_t units) {
        if ((workLeft -= static_cast<std::int64_t>(units)) < -budget_ / 16)
            throw Fault{Cause::Work};
    }
    [[nodiscard]] std::int64_t workDone() const { return budget_ - workLeft; }
    // Sets the fault, and returns false.
    bool fail(const Instruction& instruction, Fault cause);
    // The instruction in the user's own code that is running, or has called the library.
    [[nodiscard]] const Instruction* site() const;
    [[nodiscard]] int classOf(Value value) const {
        return value.is(Kind::Record) ? heap.shapeOf(value)
                                      : executable.classOfKind[static_cast<int>(value.kind())];
    }
    void collect();

    const Executable& executable;
    std::vector<Value>& slots;
    Heap& heap;
    Host& host;
    const Instructions* code = nullptr;
    // For JavaScript.
    Shapes* shapes = nullptr;
    // Gets a 1 for each line that runs.
    std::uint8_t* ranLines = nullptr;
    std::int64_t workLeft;
    std::optional<Fault> fault;
    // The last look past the end of a JavaScript array, which may explain a later fault.
    Fault miss;

private:
    struct Frame {
        const Instruction* next = nullptr;
        int routine = -1;
    };

    bool runFrom(const Instruction* next, std::size_t floor);
    bool execute(const Instruction* next);
    const Instruction* recover(std::size_t floor);
    Value finishCall(int routine, Value function, Value self, std::span<const Value> arguments);

    const Instruction* enter(const Instruction& call, int routine, Value function);
    const Instruction* enter(const Instruction* next, int routine, Value function, Value self,
                             std::span<const Value> arguments);
    void leave();
    const Instruction* callNative(const Instruction& call, int native);
    const Instruction* callFunction(const Instruction& call, Value function);
    const Instruction* apply(const Instruction& call);

    bool pause(const Instruction& instruction);
    bool overspent(const Instruction& instruction);
    [[nodiscard]] bool isUsers(const Instruction* instruction) const;
    bool slowly(const Instruction& instruction);
    bool testSlowly(const Instruction& instruction);

    std::int64_t budget_;
    std::vector<Frame> frames_;
    // By routine: how many calls of it have not returned.
    std::vector<int> running_;
    std::vector<Value> setAside_;
    // Set before anything that can throw.
    const Instruction* current_ = nullptr;
    // Calls from the host or from native functions that have not returned.
    int entries_ = 0;
    // Once the budget is spent: the outermost loop that is still turning, and its depth in calls.
    const Instruction* culprit_ = nullptr;
    std::size_t culpritDepth_ = 0;
    // What the value in slot::thrown stands for.
    std::optional<Fault> caught_;
};

} // namespace motionlab::vm
