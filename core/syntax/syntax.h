#pragma once

#include "core/syntax/lexer.h"

#include <memory>
#include <utility>

// A rule or a sketch as it was written, before names and types are checked.
namespace motionlab::syntax {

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
    // Only in sketches, where `this`, `super` and `null` are names, and a List may have null children.
    Text,
    Pattern,
    Template, // Text and values by turns
    Invoke,   // "(": what is called, arguments...
    New,      // [a JavaScript constructor or the Class of a Java one without a name], arguments...
    NewArray, // the lengths, or a List
    Cast,     // operand
    Spread,   // "...": operand
    Type,     // its name: the types in < >
    // Statements. In a sketch, a Function and a Class may also be values, and a Sequence is also `a, b`.
    Declare,  // the name: [value], and in JavaScript [the List or Record that takes the value apart]
    Sequence, // statements that share the scope around them
    Block,    // statements
    If,       // condition, then, [otherwise]
    Loop,     // [start], [condition], [advance], body
    ForOf,    // the item's name: list, body
    Break,
    Continue,
    Return,   // [value]
    Function, // the name: Declare for each parameter..., body
    // Only in sketches.
    Class,   // the name: [what it extends], the Types that it implements..., members...
    Switch,  // subject, Case...
    Case,    // "case" or "default": values..., Sequence
    Labeled, // the label: statement
    Try,     // Block, [finally], Catch...
    Catch,   // Declare..., Block
    Throw,   // value
    Import,  // the last name
};

// The type that a Processing or ActionScript declaration names.
enum class Stated : std::uint8_t { Nothing, Number, Whole, Boolean };

// What a sketch's node may be marked as.
enum class Mark : std::uint8_t {
    Static,
    Final, // and JavaScript's const
    Abstract,
    Native,
    Var,     // JavaScript's, which lasts through its function
    Rest,    // a parameter that takes all further arguments
    Arrow,   // a function, or a case of a switch
    Unnamed, // a function or class
    Getter,
    Setter,
    Method,
    Constructor,
    Interface,
    Enum,      // also each of its constants
    TestsLast, // do ... while
    Keys,      // for ... in
    Optional,  // ?.
    Async,
};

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
    std::uint32_t marks = 0;
    // In Java: what is declared, returned, made or cast to, and the names in < > that a declaration brings.
    std::shared_ptr<const Node> type;
    std::vector<const Token*> generics;
    // The pairs of [] of a Type, and further ones after a variable's name.
    int dimensions = 0;

    [[nodiscard]] bool has(Mark mark) const { return (marks >> static_cast<int>(mark) & 1) != 0; }
    void mark(Mark mark) { marks |= 1U << static_cast<int>(mark); }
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

// Sets a variable for as long as it lives, also when a Refusal passes.
template <typename T>
class Temporarily {
public:
    Temporarily(T& variable, T value)
        : variable_(variable), old_(std::exchange(variable, std::move(value))) {}
    Temporarily(const Temporarily&) = delete;
    Temporarily& operator=(const Temporarily&) = delete;
    ~Temporarily() { variable_ = std::move(old_); }

private:
    T& variable_;
    T old_;
};

// Thrown inside the parser and the checker; it never leaves the core.
struct Refusal {
    Problem problem;
    // Whether it would be a mistake whatever the types of the names involved.
    bool certain = false;
};

[[noreturn]] void refuse(Place place, std::string_view pattern, std::vector<std::string> arguments = {});

} // namespace motionlab::syntax
