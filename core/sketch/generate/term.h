#pragma once

#include "core/vm/code.h"

// A checked sketch, of either dialect: names are settled, and each operation is one that the machine has.
namespace motionlab::sketch {

// Beside each form: what its number is, and then its parts.
enum class Form : std::uint8_t {
    Nothing,
    Constant, // its slot
    Global,   // its slot
    Local,    // its place among the function's slots
    Set,      // variable, value
    Compute,  // the instruction's c unless there are two parts: b, [c]
    Store,    // the same: b, [c], value
    Call,     // the instruction's b, or else a first part is: `this`, arguments...
    Sequence, // steps..., of which the last gives the value
    If,       // condition, then, otherwise
    Test,     // 1 if the two change places once they are worked out: b, [c]
    Not,
    And,
    Or,
    Label, // its number: [the Constant that is to hold its address]
    Goto,  // the label
    Loop,  // what is repeated for ever
    Try,   // what is tried, and what is done after a fault
    Exit,  // the value for a Return, Throw or JumpTo
};

struct Term {
    Form form = Form::Nothing;
    vm::Op op = vm::Op::Halt;
    int number = 0;
    std::vector<Term> parts;
    const syntax::Node* origin = nullptr;
    // Whether working it out may change a variable directly, or through a call.
    bool assigns = false;
    bool calls = false;
    // The whole statement, or the whole condition, that it stands for in the user's code.
    const syntax::Node* statement = nullptr;
    const syntax::Node* test = nullptr;

    [[nodiscard]] bool isPlain() const { return form >= Form::Constant && form <= Form::Local; }
};

using Terms = std::vector<Term>;

// A list that takes its items over, where braces would copy them.
template <typename... Items>
Terms termsOf(Items... items) {
    Terms list;
    list.reserve(sizeof...(items));
    (list.push_back(std::move(items)), ...);
    return list;
}

} // namespace motionlab::sketch
