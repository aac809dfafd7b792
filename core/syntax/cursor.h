#pragma once

#include "core/syntax/syntax.h"

#include <functional>

namespace motionlab::syntax {

// The parser's place among the tokens. What it does not find as expected, it refuses in a beginner's words.
class Cursor {
public:
    // Counts one level of nesting for as long as it lives.
    class Level {
    public:
        explicit Level(Cursor& cursor);
        Level(const Level&) = delete;
        Level& operator=(const Level&) = delete;
        ~Level() { --cursor_.nesting_; }

    private:
        Cursor& cursor_;
    };

    struct Limits {
        int nesting = 0;
        int expressionLength = 0;
    };

    Cursor(const std::vector<Token>& tokens, Dialect language, Limits limits)
        : dialect(language), limits_(limits), start_(tokens.data()), next_(tokens.data()) {}

    [[nodiscard]] bool atStart() const { return next_ == start_; }
    [[nodiscard]] const Token& last() const { return next_[-1]; }
    [[nodiscard]] const Token& peek(int ahead = 0) const;
    const Token* take();
    bool accept(std::string_view text);
    void expect(std::string_view text);
    void close(const Token* opening, std::string_view closing);
    const Token* name();
    [[noreturn]] void unexpected() const;
    void refuseKnownSlip() const;
    // A node from `first` to the last token taken.
    NodePtr finish(NodeKind kind, const Token* token, const Token* first,
                   std::vector<NodePtr> children) const;
    template <typename... Children>
    NodePtr make(NodeKind kind, const Token* token, const Token* first, Children... children) const {
        std::vector<NodePtr> list;
        (list.push_back(std::move(children)), ...);
        return finish(kind, token, first, std::move(list));
    }

    // Reads "{", and then calls `item` until the "}" that closes it.
    void braced(const std::function<void()>& item);
    void refuseStrayBrace() const;
    // Before what an if, else, for or while is to do.
    void requireBody(const Token* keyword) const;

    const Dialect dialect;

private:
    Limits limits_;
    // The first "{" whose "}" is indented less than it: the likely place of a missing brace.
    const Token* suspectBrace_ = nullptr;
    const Token* start_;
    const Token* next_;
    int nesting_ = 0;
};

} // namespace motionlab::syntax
