#pragma once

#include "core/rule/builtin.h"
#include "core/rule/givens.h"
#include "core/rule/limits.h"
#include "core/rule/parser.h"
#include "core/vm/code.h"

#include <bitset>

// A checked rule as the machine runs it. A vector takes two or three slots.
namespace motionlab::rule {

using vm::Instruction;
using vm::Instructions;
using vm::Op;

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

struct Executable : vm::Executable {
    // The same instructions, without and with those that only a trace needs.
    Instructions plain;
    Instructions traced;
    // For each traced instruction, where it is among the plain ones.
    std::vector<int> plainIndex;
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

// What the machine knows of a top-level name, beyond its Declaration.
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
