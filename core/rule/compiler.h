#pragma once

#include "core/rule/code.h"
#include "core/rule/expression.h"
#include "core/rule/operand.h"

#include <deque>

namespace motionlab::rule {

struct Typing;

struct ExpressionCode {
    SharedProgram program;
    // The formula and the definitions that it uses.
    std::deque<Syntax> texts;
    Executable executable;
    Operand result;
    std::vector<Operand> arguments;
    // For a scope with a list.
    Operand list;
    int itemSlot = 0;
    int indexSlot = 0;
    // Whether the formula reads the item or its index.
    bool usesItem = false;
};

// Both throw Refusal.
namespace compiler {
void compileRule(Program& program, Code& code, Typing* typing = nullptr);
void compileFormula(ExpressionCode& code, std::string_view text, const Scope& scope);
} // namespace compiler

} // namespace motionlab::rule
