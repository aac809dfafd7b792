#pragma once

#include "core/math/line.h"
#include "core/rule/program.h"

#include <optional>
#include <span>

namespace motionlab::rule {

struct Setup {
    Vec2 size{640, 480};
    std::uint64_t seed = 1;
    // These take the place of their declarations' values, and later declarations follow.
    // One that does not fit the program is ignored.
    std::vector<NamedValue> overrides;
    // What the rule reads as `lines` or `walls`. Null is none.
    SharedLines lines;
    // The pointer and keys before the first frame.
    Input input;
};

// A list's records in order, each as a row of numbers: one for a number or boolean, two or three
// for a vector.
struct Table {
    std::string name;
    std::vector<Field> fields;
    std::vector<double> numbers;
    // The earlier name that holds this very list, if one does. The rows are then under that name.
    std::string sameAs;
    // Empty unless a record has stood before, here or in an earlier table. Then, for each row, the first
    // row that is the same record, counted from 0 through all the tables.
    std::vector<double> firstRows;

    bool operator==(const Table&) const = default;
};

// All of a machine's state by name, so that it can be saved and outlive a change of interpreter.
struct Snapshot {
    Vec2 size;
    int frame = 0;
    std::uint64_t random = 0;
    Input input;
    Vec2 previousMouse;
    std::vector<NamedValue> values;
    std::vector<Table> lists;

    bool operator==(const Snapshot&) const = default;
};

// One statement or condition as it ran.
struct TraceStep {
    int line = 0;
    // With its numbers filled in: "y = 195 + 12 -> 207".
    std::string working;
    // Only what it produced: "207", "true", "(3, 4)".
    std::string result;
};

struct LineOutcome {
    int timesRun = 0;
    // What it produced the last time, as in TraceStep.
    std::string result;
};

struct FrameTrace {
    // The frame's first steps, up to a limit.
    std::vector<TraceStep> steps;
    bool complete = true;
    // By line - 1, over the whole frame. Empty for a line that holds no statement of a function.
    std::vector<std::optional<LineOutcome>> lines;
    // What stopped the frame, if anything did.
    std::optional<Problem> problem;
};

struct State;

// A rule with its state. It is a value: a copy is an exact snapshot, random numbers included.
// A call that returns a problem leaves the machine as it was.
class Machine {
public:
    // Runs the top level.
    static Result<Machine> start(SharedProgram program, const Setup& setup);
    static Result<Machine> restore(SharedProgram program, const Snapshot& snapshot, SharedLines lines);

    Machine(const Machine& other);
    Machine(Machine&& other) noexcept;
    Machine& operator=(const Machine& other);
    Machine& operator=(Machine&& other) noexcept;
    ~Machine();

    // Runs one frame.
    std::optional<Problem> step(const Input& input);
    // What step() would do, line by line.
    [[nodiscard]] FrameTrace trace(const Input& input) const;
    // The state partway through the next frame, just after that many of its trace's steps.
    [[nodiscard]] Machine partway(const Input& input, int steps) const;
    // Whether a line ran in the last step(). Of `if (c) a;` on one line, this tells of `a`.
    [[nodiscard]] bool ranLine(int line) const;

    // These three work out again, in order, the top-level declarations that depend on what changed,
    // and keep all other state. For load(), that is each name that is new, or has another type or
    // another starting expression.
    std::optional<Problem> set(const NamedValue& setting);
    std::optional<Problem> setLines(SharedLines lines);
    std::optional<Problem> load(SharedProgram program);

    [[nodiscard]] const SharedProgram& program() const;
    // Never null.
    [[nodiscard]] const SharedLines& lines() const;
    [[nodiscard]] int frame() const;
    [[nodiscard]] Vec2 size() const;
    // The input of the last frame.
    [[nodiscard]] const Input& input() const;
    // A top-level name or a component of one; for a list, its length.
    [[nodiscard]] std::optional<Value> get(std::string_view name) const;
    // Fills one number for each of the program's columns.
    void readColumns(std::span<double> numbers) const;
    [[nodiscard]] Snapshot snapshot() const;
    // How much of the work budget the last step() or start() used.
    [[nodiscard]] std::int64_t work() const;
    // The memory that a copy takes.
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] const State& state() const { return *state_; }

private:
    explicit Machine(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace motionlab::rule
