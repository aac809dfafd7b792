#pragma once

#include "core/rule/syntax.h"

#include <optional>

namespace motionlab::rule {

// Recursive descent. It also catches the slips that show in the text alone.
class Parser {
public:
    explicit Parser(const std::vector<Token>& tokens) : start_(tokens.data()), next_(tokens.data()) {}

    std::vector<NodePtr> rule();
    NodePtr formula();

private:
    // Counts one level of nesting for as long as it lives.
    class Level {
    public:
        explicit Level(Parser& parser);
        Level(const Level&) = delete;
        Level& operator=(const Level&) = delete;
        ~Level() { --parser_.nesting_; }

    private:
        Parser& parser_;
    };

    // parser.cpp
    [[nodiscard]] const Token& peek(int ahead = 0) const;
    const Token* take();
    bool accept(std::string_view text);
    void expect(std::string_view text);
    void close(const Token* opening, std::string_view closing);
    const Token* name();
    [[noreturn]] void unexpected() const;
    void refuseKnownSlip() const;
    NodePtr finish(NodeKind kind, const Token* token, const Token* first,
                   std::vector<NodePtr> children) const;
    template <typename... Children>
    NodePtr make(NodeKind kind, const Token* token, const Token* first, Children... children) const {
        std::vector<NodePtr> list;
        (list.push_back(std::move(children)), ...);
        return finish(kind, token, first, std::move(list));
    }

    // parse_statements.cpp
    NodePtr statement();
    NodePtr simpleStatement();
    NodePtr block();
    NodePtr body(const Token* keyword);
    NodePtr condition();
    NodePtr bracketedCondition();
    NodePtr ifStatement();
    NodePtr forStatement();
    NodePtr expressionSequence();
    void endStatement();

    // parse_declarations.cpp
    [[nodiscard]] bool seesFunction() const;
    [[nodiscard]] bool seesDeclaration() const;
    NodePtr function();
    NodePtr declarations();
    Stated typePrefix();
    Stated typeSuffix(Stated otherwise);

    // parse_expressions.cpp
    NodePtr expression();
    NodePtr choice();
    NodePtr binary(int weakest);
    NodePtr unary();
    NodePtr postfix();
    NodePtr primary();
    NodePtr group();
    NodePtr record();
    void items(std::string_view closing, std::vector<NodePtr>& into);

    const Token* start_;
    const Token* next_;
    int nesting_ = 0;
    // Functions written inside a block, which count as top-level ones.
    std::vector<NodePtr> innerFunctions_;
    // The first "{" whose "}" is indented less than it: the likely place of a missing brace.
    const Token* suspectBrace_ = nullptr;
};

} // namespace motionlab::rule
