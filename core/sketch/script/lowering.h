#pragma once

#include "core/sketch/generate/builder.h"
#include "core/sketch/script/scopes.h"

// JavaScript as terms.
namespace motionlab::sketch::script {

struct Lowering {
    Unit& unit;
    Builder& b;
    Scopes scopes;
    Scope* scope = nullptr;
    // For the function being lowered: where the first of its captured variables is.
    int firstCapture = 0;
    // Whether `new p5()` has let the top level use the library.
    bool started = false;
    bool inStaticMethod = false;
};

// variables.cpp
Term read(Lowering& l, const Token& name);
Term read(Lowering& l, const Variable& variable);
Term write(Lowering& l, const Token& name, Term value, bool declares);
Term write(Lowering& l, const Variable& variable, Term value);
// What holds a captured variable.
Term recordOf(Lowering& l, const Variable& variable);
// Gives it a place among the function's slots, or keeps the one that `start` is.
void bind(Lowering& l, Variable& variable, Term start, Terms& steps, bool inPlace = false);
// Makes the scope's other variables and its functions.
void enter(Lowering& l, Scope& scope, Terms& steps);
// The terms that `fill` adds within the node's own scope.
Term scoped(Lowering& l, const Node& node, const std::function<void(Terms&)>& fill);
// What the library has by that name, if anything.
std::optional<Term> libraryValue(Lowering& l, const std::string& name);
// The native that a name or `Math.floor` stands for, or -1.
int nativeIn(Lowering& l, const Node& node);

// expressions.cpp
Term expression(Lowering& l, const Node& node);
Term condition(Lowering& l, const Node& node);
// Where the value is not used.
Term effect(Lowering& l, const Node& node);
double numberOf(const Token& token);
Term field(Lowering& l, Term object, std::string_view name);
// Into a name, a property or a pattern.
Term assign(Lowering& l, const Node& target, Term value, bool declares);

// calls.cpp
Term invoke(Lowering& l, const Node& node);
Term construct(Lowering& l, const Node& node);
// A member or an item. `self` gets the object, if it is given.
Term access(Lowering& l, const Node& node, Terms& steps, Term* self = nullptr);
// An array of the node's children from `first` on.
Term listOf(Lowering& l, const Node& node, std::size_t first);
Term callLibrary(Lowering& l, std::string_view name, Terms arguments);

// functions.cpp
Term function(Lowering& l, const Node& node);
Term classOf(Lowering& l, const Node& node);
Term objectOf(Lowering& l, const Node& node);
Term keyOf(Lowering& l, const Node& member);
Term setFields(Lowering& l);

// statements.cpp
Term statement(Lowering& l, const Node& node);
Term declaration(Lowering& l, const Node& node, Term value);

} // namespace motionlab::sketch::script
