#pragma once

#include "core/rule/typing.h"

#include <set>

// Writes a checked rule in Processing or p5.js. Vectors there are shared and not copied, so a copy is made
// wherever two names would otherwise come to hold the same one.
namespace motionlab::exporting {

using rule::Kind;
using rule::Operand;
using syntax::Node;
using syntax::NodeKind;

// How tightly an expression holds together.
enum class Bond : std::uint8_t { Assignment, Choice, Or, And, Equality, Order, Sum, Product, Sign, Whole };

struct Piece {
    std::string text;
    Bond bond = Bond::Whole;
    // In Java, where a quotient of two would drop its decimals.
    bool isInt = false;
    // A vector that nothing else holds, and so may be changed.
    bool isNew = false;

    // In brackets, if it holds less tightly than that.
    [[nodiscard]] std::string within(Bond least) const { return bond < least ? '(' + text + ')' : text; }
};

struct Translation {
    const rule::Typing& typing;
    std::string_view source;
    bool java = false;
    // Calls of these functions become their patterns, with %1 for the first argument.
    std::map<std::string, std::string, std::less<>> patterns;
    // From the canvas's pixels to the stage's units.
    double zoom = 1;
    Vec2 corner;
    std::string randomName = "random";

    const rule::Typing::Use* use = nullptr;
    // Of variables by their declarations, of functions by use, and of Java's classes by shape.
    std::map<const Node*, std::string> names;
    std::map<std::size_t, std::string> functionNames;
    std::map<int, std::string> classNames;
    // Declarations that are ints in Java, and those whose variables, or vectors, are changed later.
    std::set<const Node*> ints;
    std::set<const Node*> changed;
    // "Left" for keyLeft.
    std::set<std::string> keys;
    bool drawsRandom = false;

    [[nodiscard]] Operand typeOf(const Node& node) const;
    // Null for a given name.
    [[nodiscard]] const Node* declarationOf(const Node& name) const;
};

// expressions.cpp
Piece expression(Translation& t, const Node& node);
Piece condition(Translation& t, const Node& node);
// What a variable, a field or a caller is to keep.
std::string kept(Translation& t, const Node& node, const Operand& type, bool isWhole = false);

// names.cpp
// Gives every variable, function and kind of record a name that means nothing else there.
void chooseNames(Translation& t);
std::string inCapitals(std::string name);
std::string javaType(Translation& t, const Operand& type);
int shapeOfItems(const Translation& t, const Operand& list);
std::string javaClass(Translation& t, int shape);

// statements.cpp
// Whole lines, with the comments that stand before and after it.
std::string statement(Translation& t, const Node& node, int depth);
std::string blockInside(Translation& t, const Node& block, int depth);
std::string function(Translation& t, std::size_t use);
// "float x" or "let x"
std::string declared(Translation& t, const Node& declaration, bool mayBeConstant);
std::string startOf(Translation& t, const Node& declaration);
// One statement, with the comments around its node, and broken where it is long.
std::string lineOf(const Translation& t, const Node& node, const std::string& text, int depth);

} // namespace motionlab::exporting
