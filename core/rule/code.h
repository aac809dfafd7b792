#pragma once

#include "core/rule/builtin.h"
#include "core/rule/givens.h"
#include "core/rule/limits.h"
#include "core/rule/syntax.h"

#include <bitset>

// A checked rule as the interpreter runs it. There is no recursion, so every variable, constant and
// intermediate value has a slot of its own in one array of doubles; vectors take two or three.
namespace motionlab::rule {

// a, b and c are slots unless the comment says otherwise.
enum class Op : std::uint8_t {
    Move, // a = b
    Add,  // a = b + c, and so on
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Negate,
    Truncate,
    Not,
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
    // Only in plain code: a comparison that also does the JumpUnless after it, and an addition or
    // subtraction that also does the Store after it.
    LessThenJump,
    LessOrEqualThenJump,
    AddThenStore,
    SubtractThenStore,
    Jump,       // to instruction a
    JumpIf,     // to instruction a, if b
    JumpUnless, // to instruction a, unless b
    Repeat,     // back to instruction a, at a cost of b
    Call,       // instruction a, at a cost of b
    Return,
    MissingReturn,
    Halt,
    BuiltIn,   // a = the result of built-in call number b
    NewRecord, // a = a record of b numbers
    Load,      // a = number c of record b
    Store,     // number c of record b = a
    NewList,   // a = an empty list
    Length,    // a = the length of list b
    Item,      // a = item c of list b
    Push,      // record a onto list b
    Replace,   // item c of list b = record a
    Splice,    // a items from item c out of list b
    LineCount, // a = the number of the stage's lines
    LineItem,  // a = c, if there is such a line
    LineLoad,  // a = number c of line b
    Note,      // note number a has run
    Capture,   // a is the value of capture number b; only in traced code
};

struct Instruction {
    Op op = Op::Halt;
    int a = 0;
    int b = 0;
    int c = 0;
    // The line that it marks as having run, or 0.
    int line = 0;
};

struct BuiltInCall {
    const BuiltIn* builtIn = nullptr;
    const Overload* overload = nullptr;
    std::vector<int> arguments;
    int resultWidth = 0;
};

// A statement or condition that a trace reports.
struct Note {
    int line = 0;
    // What is assigned to, if anything is.
    Span target;
    // The sign of `+=` and its like, without the "=".
    std::string sign;
    // Shown with its numbers filled in.
    Span shown;
    bool bracketed = false;
    std::optional<Type> result;
    int resultSlot = 0;
};

// A name or field in a statement, which a trace replaces by its value.
struct Capture {
    Span span;
    Type type = Type::Number;
};

struct Instructions {
    std::vector<Instruction> list;
    // For each instruction, the text that it came from.
    std::vector<Span> origins;
};

struct Executable {
    // The same instructions, without and with those that only a trace needs.
    Instructions plain;
    Instructions traced;
    // For each traced instruction, where it is among the plain ones.
    std::vector<int> plainIndex;
    // The slots as a run starts: the constants are in place.
    std::vector<double> slots;
    std::vector<BuiltInCall> calls;
    std::vector<Note> notes;
    std::vector<Capture> captures;
};

// One bit for each given's slot, and then one for each top-level name.
using NameSet = std::bitset<slot::givenCount + limits::topLevelNames>;

constexpr int bitOfName(int index) {
    return slot::givenCount + index;
}

struct Effects {
    NameSet reads;
    NameSet writes;
    // Changes when the text does, that of the functions called included.
    std::size_t fingerprint = 0;
    bool changesRecords = false;
    // Whether it changes or makes any record or list.
    bool usesHeap = false;

    void include(const Effects& other);
};

// A declaration or statement of the top level, or the call of setup().
struct Section {
    int entry = 0;
    // The index of the name that it declares, or -1.
    int declares = -1;
    Effects effects;
};

// What the interpreter knows of a top-level name, beyond its Declaration.
struct Global {
    const Node* node = nullptr;
    bool whole = false;
    // Its type, if it is a list.
    int list = -1;
};

struct Code {
    Syntax syntax;
    Executable executable;
    std::vector<Global> globals;
    std::vector<Section> sections;
    Section frame;
    // For each type of list.
    std::vector<std::vector<Field>> listFields;
    // Those of the top-level names that hold lists.
    std::vector<int> listSlots;
    int lineCount = 0;
    // A function such as mousePressed that nothing calls.
    std::optional<Problem> idleEvent;
};

} // namespace motionlab::rule
