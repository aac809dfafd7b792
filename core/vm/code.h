#pragma once

#include "core/syntax/syntax.h"
#include "core/vm/value.h"

#include <array>
#include <map>

// What the machine runs, for all three dialects. Every variable, constant and intermediate value has a slot
// of its own in one array. A function that is called while it is running puts its slots aside until the
// inner call returns.
namespace motionlab::vm {

// a, b and c are slots unless the comment says otherwise.
enum class Op : std::uint8_t {
    Move, // a = b
    // a = b + c, and so on. For anything but numbers, they mean what they do in JavaScript.
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    ShiftUnsigned,
    // Java's arithmetic.
    AddFloat,
    SubtractFloat,
    MultiplyFloat,
    DivideFloat,
    AddInt,
    SubtractInt,
    MultiplyInt,
    DivideInt,
    RemainderInt,
    ToFloat,
    ToInt,
    Box,   // a = b as an object of Kind c
    Unbox, // a = the number in b, which must be of Kind c
    // For numbers only. A truth is 1 or 0.
    Negate,
    Truncate,
    Not,
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
    Identical,
    // A comparison that also does the JumpIf after it, and a sum that also does the Store after it.
    LessThenJump,
    LessOrEqualThenJump,
    AddThenStore,
    SubtractThenStore,

    Jump, // to instruction a
    // To instruction a, if the outcome is `when`.
    JumpIf,
    JumpIfNothing,
    JumpIfLess,
    JumpIfLessOrEqual,
    JumpIfEqual,     // JavaScript's ==
    JumpIfSame,      // JavaScript's ===
    JumpIfIdentical, // Java's == of objects
    JumpTo,          // the instruction whose number is in a
    Repeat,          // back to instruction a, at a cost of b

    Subroutine, // instruction a, at a cost of b
    EndSubroutine,
    // a = the result. Executable::arguments has, from c on, a count and that many slots, with `this` first.
    Call,        // routine b
    CallNative,  // native b
    CallVirtual, // selector b
    CallMethod,  // name b
    CallValue,   // the function in b
    Apply,       // the same, with the items of the list that follows `this`
    Return,      // a
    Throw,       // a
    Halt,

    NewRecord, // a = a record of b cells, of class c
    Load,      // a = cell c of record b
    Store,     // cell c of record b = a
    Length,    // a = the length of list b
    Item,      // a = item c of list b, which must be there
    Replace,   // item c of list b = a

    NewObject,   // a = an object with room for c properties, whose prototype is b
    NewInstance, // a = an object for the constructor b
    NewFunction, // a = routine c, with the captured variables in record b
    Captured,    // a = captured variable c of function b
    ObjectOr,    // a = b if that is an object, and otherwise c
    GetField,    // a = property c of b
    SetField,    // property c of b = a
    GetLength,   // a = b.length
    GetIndex,    // a = b[c]
    SetIndex,    // b[c] = a

    // The host does these: for rules, and Note also for sketches.
    BuiltIn,   // a = the result of built-in call number b
    NewList,   // a = an empty list
    Push,      // record a onto list b
    Splice,    // a items from item c out of list b
    LineCount, // a = the number of the stage's lines
    LineItem,  // a = c, if there is such a line
    LineLoad,  // a = number c of line b
    MissingReturn,
    Note,    // note number a has run
    Capture, // a is the value of capture number b; only in traced code
};

struct Instruction {
    Op op = Op::Halt;
    bool when = false;
    int a = 0;
    int b = 0;
    int c = 0;
    // The line that it marks as having run, or 0.
    int line = 0;
};

struct Instructions {
    std::vector<Instruction> list;
    // For each instruction, the text that it came from.
    std::vector<const syntax::Node*> origins;

    [[nodiscard]] const syntax::Node& originOf(const Instruction& instruction) const {
        return *origins[&instruction - list.data()];
    }
};

// A sketch's function. Its slots start with `this`, its parameters, itself, and the list of its arguments.
struct Routine {
    int entry = 0;
    int first = 0;
    int size = 0;
    // Counting `this`.
    int parameters = 1;
    int cost = 0;
    bool listsArguments = false;
    // As a constructor: how many properties it gives, or -1 if it cannot be one.
    int room = -1;
};

// Where a fault in instructions [begin, end) leads.
struct Handler {
    int begin = 0;
    int end = 0;
    int target = 0;
};

// A Java class.
struct Class {
    std::string name;
    std::vector<Value> fields;
    // By selector: a routine, or -1.
    std::vector<int> methods;
    // By class: whether this is one of those.
    std::vector<bool> isA;
};

// The first slots of a sketch.
namespace slot {
enum : std::uint8_t {
    result,
    thrown,
    objectPrototype,
    functionPrototype,
    arrayPrototype,
    stringPrototype,
    numberPrototype,
    reserved
};
} // namespace slot

// The first names of a sketch.
namespace name {
enum : std::uint8_t { length, prototype, constructor, toString, valueOf, x, y, z };
inline constexpr std::array known{"length", "prototype", "constructor", "toString", "valueOf", "x", "y", "z"};
} // namespace name

struct Call;
using Native = Value (*)(const Call&);

// All but the instructions. A rule has only slots.
struct Executable {
    // As a run starts: the constants are in place, other than texts.
    std::vector<Value> slots;
    // Whether a NaN or an infinity stops the run.
    bool onlyFinite = false;

    std::vector<Routine> routines;
    std::vector<int> arguments;
    std::vector<Native> natives;
    // The innermost first.
    std::vector<Handler> handlers;
    // The slot of each text.
    std::map<std::u16string, int, std::less<>> texts;

    // The number of each property's name, and by number, the slot of its text.
    std::map<std::u16string, int, std::less<>> names;
    std::vector<int> nameSlots;
    bool hasSetters = false;

    std::vector<Class> classes;
    // By Kind, for what is not a record.
    std::array<int, static_cast<int>(Kind::Raw) + 1> classOfKind{};
};

} // namespace motionlab::vm
