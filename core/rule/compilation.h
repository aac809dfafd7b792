#pragma once

#include "core/rule/compiler.h"
#include "core/rule/emitter.h"
#include "core/rule/typing.h"

// Names and types are checked, and instructions emitted, in one walk over the syntax. A function is
// compiled once for each mix of argument types that it is called with. Mistakes throw Refusal.
namespace motionlab::rule::compiler {

inline constexpr std::string_view tooComplicated = TRANSLATABLE(
    "core",
    "This rule is too complicated to check. Use fewer functions inside functions, or shorter expressions.");

struct Variable {
    Operand operand;
    bool constant = false;
    bool whole = false;
    // Its index among the top-level names, or -1.
    int global = -1;
    // A parameter, or declared with another variable's value.
    bool isCopy = false;
    const Node* declaration = nullptr;
};
using Variables = std::map<std::string, Variable, std::less<>>;

struct LoopJumps {
    std::vector<int> breaks;
    std::vector<int> continues;
};

// The function, or the part of the top level, that is being compiled.
struct Routine {
    const Node* function = nullptr;
    std::vector<Variables> scopes;
    std::vector<LoopJumps> loops;
    std::optional<Operand> result;
    Effects effects;
    // Its place among the uses of a Typing.
    std::size_t use = 0;
};

struct Instance {
    int entry = 0;
    int cost = 0;
    int callDepth = 1;
    std::vector<Operand> parameters;
    Operand result;
    Effects effects;
    std::size_t use = 0;
};

inline Operand statedOperand(Stated stated) {
    return {stated == Stated::Boolean ? Kind::Boolean : Kind::Number};
}

// What the walk carries along.
struct Compilation {
    const Syntax& syntax;
    Emitter out;
    ListTypes types;
    std::map<std::string, const Node*, std::less<>> functions;
    Variables globals;
    Routine routine;
    std::map<std::pair<const Node*, std::vector<int>>, Instance> instances;
    std::vector<const Node*> callers;
    // The longest chain of calls below the function that is being compiled.
    int callsBelow = 0;
    // A call that is a whole statement: a trace shows it before the lines of the function.
    const Node* announcedCall = nullptr;
    int depth = 0;
    int work = 0;
    // The first mistake, while a guess at a list's fields may be its cause.
    std::optional<Refusal> putOff;

    // Null for a rule.
    ExpressionCode* formula = nullptr;
    // Those that may be used here.
    std::span<const Definition> definitions;
    // By line and column.
    std::map<std::pair<int, int>, Problem> differences;
    // Null unless it is asked for.
    Typing* typing = nullptr;
};

// compile_top_level.cpp
// For a rule with that many top-level names.
Compilation compilationOf(const Syntax& syntax, int topLevelNames);
// Changes when the tokens do, but not with spacing or comments.
std::size_t fingerprintOf(const Span& span);
void declareGlobal(Compilation& c, const Node& node);

// differences.cpp: notes where the same text means something else in Processing or JavaScript.
void noteChangedCopy(Compilation& c, const Node& member, const Variable& variable);
void noteRepeatedVar(Compilation& c, const Node& declaration);
void noteWholeDivision(Compilation& c, const Node& division);
// An int drops a quotient's decimals anyway.
void noteStoredAsWhole(Compilation& c, const Node& source);
void noteLeadingZero(Compilation& c, const Node& number);

// compile_formula.cpp
std::optional<Operand> definition(Compilation& c, const Node& node);
void refuseInFormula(const Compilation& c, const Node& node);

// compile_names.cpp
const Variable* findVariable(const Compilation& c, std::string_view name);
Operand name(Compilation& c, const Node& node);
// Tells the Typing, and gives the operand back.
Operand typed(Compilation& c, const Node& node, const Operand& operand);
Operand given(Compilation& c, const Given& given);
void requireUndeclared(const Node& node, const Variables& scope);
void addLocal(Compilation& c, const Node& node, const Variable& variable);
[[noreturn]] void refuseUnknownName(const Compilation& c, const Node& node);
[[noreturn]] void refuseUnknownFunction(const Compilation& c, const Node& node);

// compile_statements.cpp
void statement(Compilation& c, const Node& node);
Variable declare(Compilation& c, const Node& node, std::optional<int> slot);
void note(Compilation& c, const Node& node, Note note, const Operand& result = {}, bool marksLine = true);

// compile_expressions.cpp
int deeper(Compilation& c, const Node& node);
Operand expression(Compilation& c, const Node& node);
Operand value(Compilation& c, const Node& node);
void require(const Node& node, const Operand& operand, const Operand& wanted);
void requireValue(const Node& node, const Operand& operand);
Operand number(Compilation& c, const Node& node);
Operand condition(Compilation& c, const Node& node);
std::vector<Operand> values(Compilation& c, const Node& parent, std::size_t first = 0);
Operand arithmetic(Compilation& c, const Node& node, char sign, const Operand& left, const Operand& right);

// compile_assignments.cpp
Operand assignment(Compilation& c, const Node& node, bool isStatement);
const Variable& assignableVariable(Compilation& c, const Node& node);

// compile_records.cpp
Operand member(Compilation& c, const Node& node);
Target field(Compilation& c, const Node& node, const Operand& record);
int component(const Node& node, const Operand& vector);
Operand record(Compilation& c, const Node& node);
Operand newRecord(Compilation& c, const Node& node, const std::vector<Field>& fields,
                  const std::vector<Operand>& parts);

// compile_lists.cpp
Operand newList(Compilation& c, const Node& source, int type);
void joinLists(Compilation& c, const Node& node, const Operand& list, const Operand& other);
Operand list(Compilation& c, const Node& node);
Operand length(Compilation& c, const Node& node, const Operand& list);
Operand item(Compilation& c, const Node& node);
void changeList(Compilation& c, const Node& node, const Operand& list);
Operand assignList(Compilation& c, const Node& node);
Operand replaceItem(Compilation& c, const Node& node);
Operand method(Compilation& c, const Node& node);

// compile_calls.cpp
Operand call(Compilation& c, const Node& node);
Operand callBuiltIn(Compilation& c, const Node& node, const BuiltIn& builtIn,
                    const std::vector<Operand>& arguments);
Operand callFunction(Compilation& c, const Node& node, const Node& function,
                     const std::vector<Operand>& arguments);
const Instance& instance(Compilation& c, const Node& call, const Node& function,
                         const std::vector<Operand>& arguments);
void returnStatement(Compilation& c, const Node& node);

} // namespace motionlab::rule::compiler
