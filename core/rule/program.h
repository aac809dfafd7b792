#pragma once

#include "core/rule/value.h"
#include "core/text/problem.h"

#include <memory>
#include <optional>
#include <vector>

namespace motionlab::rule {

// A top-level name of a rule.
struct Declaration {
    std::string name;
    Type type = Type::Number;
    bool constant = false;
    // Whether any statement changes it. If none does, it is a setting rather than state.
    bool assigned = false;
    Place place;
    // Its starting value, where the text gives that outright: 3, -0.5, true, vec(2, 1).
    std::optional<Value> literal;
    // The fields of a list's records.
    std::vector<Field> fields;
};

// One number of the state: "x", "pos.x", a boolean as 1 or 0, or a list's length.
struct Column {
    std::string name;
    bool constant = false;
};

struct Code;

// A rule that has been read and checked. It never changes, so runs and threads can share it.
struct Program {
    std::string source;
    std::vector<Declaration> declarations;
    std::vector<Column> columns;
    // Whether there is a frame function with something in it.
    bool moves = false;
    bool readsPointer = false;
    bool readsButton = false;
    bool readsKeys = false;
    std::shared_ptr<const Code> code;
    // Where the same text would mean something else in a sketch, in the order of the text.
    std::vector<Problem> notes;

    [[nodiscard]] const Declaration* find(std::string_view name) const;
};

using SharedProgram = std::shared_ptr<const Program>;

Result<SharedProgram> compile(std::string source);
// Also takes a rule with a function such as mousePressed that never runs, as older saved work may hold.
Result<SharedProgram> compileSaved(std::string source);

// The program's text with a new starting value for a name (or a component, such as "pos.x"), and
// all else untouched. Nothing if the program declares no such name of that type.
std::optional<std::string> withStartingValue(const Program& program, const NamedValue& setting);

// Compiles `text` as a whole rule if it has a frame or draw function, and otherwise as the body of
// that function in `base`. A problem's line counts in `text`.
struct Replacement {
    SharedProgram program;
    // Subtract this from a line of the program to get the line in `text`.
    int lineOffset = 0;
};
Result<Replacement> compileReplacement(const Program& base, std::string_view text);

} // namespace motionlab::rule
