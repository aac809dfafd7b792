#pragma once

#include "core/rule/list_types.h"

namespace motionlab::rule {

// What checking a rule has found out about its text, for writing it in another language.
struct Typing {
    // The top level, or a function with one mix of argument types.
    struct Use {
        const Node* function = nullptr;
        // False if the guess at an uncalled function's parameters did not fit.
        bool isChecked = false;
        // Of each expression, target and declaration.
        std::map<const Node*, Operand> types;
        // For a variable's name, where it was declared.
        std::map<const Node*, const Node*> declarations;
        // For a call of one of the rule's functions, its place among the uses.
        std::map<const Node*, std::size_t> callees;
        Operand result;
        Effects effects;
    };

    Syntax syntax;
    // The top level is first.
    std::deque<Use> uses;
    ListTypes lists;
};

Result<std::shared_ptr<const Typing>> typingOf(std::string_view source);

} // namespace motionlab::rule
