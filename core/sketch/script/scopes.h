#pragma once

#include "core/sketch/generate/unit.h"

// Which variable each name of a p5.js sketch stands for.
namespace motionlab::sketch::script {

struct Scope;

struct Variable {
    // Null for `this` and its like. For one that is only ever assigned, the first assignment's name.
    const Token* token = nullptr;
    const Node* declaration = nullptr;
    Scope* scope = nullptr;
    // Declared by let, const or class.
    bool lexical = false;
    // Used by a function inside its own, so that it lives in a record.
    bool captured = false;
    bool assigned = false;
    bool read = false;
    // Its slot, or its place among its function's. The lowering sets it.
    int index = -1;
};

struct Scope {
    Scope* parent = nullptr;
    // That of the function around it, or itself. At the top level it is the sketch's.
    Scope* function = nullptr;
    const Node* node = nullptr;
    bool isGlobal = false;
    std::map<std::string, Variable, std::less<>> variables;
    // The functions that are declared in it, and so exist from its start.
    std::vector<const Node*> functions;
    // For a function's: the variables of others that it uses.
    std::vector<Variable*> captures;

    [[nodiscard]] Variable* find(std::string_view name);
};

struct Scopes {
    Scope library{.isGlobal = true};
    Scope sketch{.parent = &library, .isGlobal = true};
    std::map<const Node*, Scope> inner;
    // The names of properties that the sketch gives a value, and those that it reads from `this`.
    std::set<std::string, std::less<>> written;
    std::set<std::string, std::less<>> readFromThis;
};

// A class's scope has these besides its own name.
inline constexpr std::string_view parentName = "super";
inline constexpr std::string_view fieldSetterName = "%fields";

// Throws Refusal.
void resolve(Scopes& scopes, const Unit& unit);
// The name that a node is: `x`, or also `window.x`. Otherwise null.
const Token* nameIn(const Node& node, Scope& scope);

} // namespace motionlab::sketch::script
