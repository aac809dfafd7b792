#pragma once

#include "core/rule/code.h"
#include "core/rule/machine.h"

namespace motionlab::rule {

struct State {
    // All names are 0, and there are no lists yet. Null lines are none.
    State(SharedProgram rule, SharedLines stageLines);

    [[nodiscard]] const Code& code() const { return *program->code; }
    [[nodiscard]] Vec2 vectorAt(int slot) const { return {slots[slot].number(), slots[slot + 1].number()}; }
    void setInput(const Input& now, Vec2 previousMouse);
    // For a formula, and for a rule.
    [[nodiscard]] World readOnlyWorld() const;
    World world();
    // Between runs, when no variable is left but those of the top level.
    void tidy();

    SharedProgram program;
    SharedLines lines;
    // The givens and the top-level names.
    std::vector<Cell> slots;
    // The lists take room too.
    vm::Heap heap{2 * std::size_t{limits::recordNumbers}};
    // The cells that all lists' records would fill if none were shared, as in a snapshot.
    int listed = 0;
    Random random;
    Input input;
    std::int64_t work = 0;
    // By line.
    std::vector<std::uint8_t> ranLines;
};

// A top-level name, one component of it, or the stage's width or height.
struct Location {
    int slot = 0;
    Type type = Type::Number;
    // Its index among the top-level names, or -1.
    int global = -1;
    bool component = false;

    [[nodiscard]] int bit() const { return global < 0 ? slot : bitOfName(global); }
};

std::optional<Location> locate(const Program& program, std::string_view name);

} // namespace motionlab::rule
