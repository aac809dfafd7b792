#pragma once

#include "core/rule/lexer.h"

#include <memory>

// A rule as it was written, before names and types are checked.
namespace motionlab::rule {

// Beside each kind: what its token is, and then its children. A child in [] may be null.
enum class NodeKind : std::uint8_t {
    Number,
    Boolean,
    Name,
    Group,      // "(": inside
    Member,     // the member's name: object
    Index,      // "[": list, index
    Call,       // the function's name: arguments...
    MathCall,   // the same after "Math."
    Method,     // the method's name: object, arguments...
    Unary,      // the sign: operand
    Binary,     // the sign: left, right
    Choice,     // "?": condition, then, otherwise
    Assign,     // the sign: target, value
    Increment,  // "++" or "--": target
    Record,     // "{": FieldValue...
    FieldValue, // the field's name: value
    List,       // "[": records...
    Declare,    // the name: [value]
    Sequence,   // statements that share the scope around them
    Block,      // statements
    If,         // condition, then, [otherwise]
    Loop,       // [start], [condition], [advance], body
    ForOf,      // the item's name: list, body
    Break,
    Continue,
    Return,   // [value]
    Function, // the name: Declare for each parameter..., body
};

// The type that a Processing or ActionScript declaration names.
enum class Stated : std::uint8_t { Nothing, Number, Whole, Boolean };

// Some tokens in a row, the last included.
struct Span {
    const Token* first = nullptr;
    const Token* last = nullptr;

    [[nodiscard]] Place place() const;
    // Spaced as it was typed, on one line, and cut short if it is long.
    [[nodiscard]] std::string text() const;
};

struct Node;
using NodePtr = std::unique_ptr<Node>;

struct Node {
    NodeKind kind = NodeKind::Number;
    const Token* token = nullptr;
    Span span;
    std::vector<NodePtr> children;
    Stated stated = Stated::Nothing;
    bool constant = false;
    // Whether working it out might change a variable.
    bool mayAssign = false;
    int height = 1;

    [[nodiscard]] const Node& operator[](std::size_t index) const { return *children[index]; }
    [[nodiscard]] const Node* optional(std::size_t index) const { return children[index].get(); }
    [[nodiscard]] const std::string& text() const { return token->text; }
};

// The nodes point into the tokens.
struct Syntax {
    std::vector<Token> tokens;
    std::vector<NodePtr> nodes;

    [[nodiscard]] const Node* function(std::string_view name) const;
    [[nodiscard]] const Node* frameFunction() const;
};

// Thrown inside the parser and the checker; it never leaves this layer.
struct Refusal {
    Problem problem;
    // Whether it would be a mistake whatever the types of the names involved.
    bool certain = false;
};

[[noreturn]] void refuse(Place place, std::string_view pattern, std::vector<std::string> arguments = {});

// Both throw Refusal.
Syntax parseRule(std::string_view source);
Syntax parseFormula(std::string_view source);

} // namespace motionlab::rule
