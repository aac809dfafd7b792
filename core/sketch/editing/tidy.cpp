#include "core/sketch/editing/tidy.h"

#include "core/syntax/lexer.h"
#include "core/text/strings.h"

#include <algorithm>

namespace motionlab::sketch {

namespace {

using syntax::Token;
using syntax::TokenKind;

bool isOneOf(const Token& token, std::string_view list) {
    return token.kind != TokenKind::Text && std::ranges::count(split(list, ' '), token.text) > 0;
}

bool isCapital(const Token& token) {
    return token.text[0] >= 'A' && token.text[0] <= 'Z';
}

class Tidier {
public:
    Tidier(std::string_view text, Dialect dialect) : text_(text), dialect_(dialect) {}

    std::string run() {
        bool inComment = false;
        const std::vector<Token> tokens = syntax::splitTokens(text_, inComment, dialect_);
        // A text that is never closed would take in the spaces after it.
        if (inComment || std::ranges::count(tokens, TokenKind::Invalid, &Token::kind) > 0)
            return std::string(text_);
        std::string tidy;
        for (const Token* token = tokens.data(); token->kind != TokenKind::End; ++token) {
            const std::size_t start = tidy.empty() ? 0 : token[-1].end;
            const std::string_view gap = text_.substr(start, token->begin - start);
            const auto breaks = std::min<std::size_t>(std::ranges::count(gap, '\n'), tidy.empty() ? 0 : 2);
            if (isOneOf(*token, ") ] }") && !open_.empty())
                close();
            if (breaks > 0 || tidy.empty())
                tidy += std::string(breaks, '\n') +
                        std::string(2 * static_cast<std::size_t>(startLine(*token)), ' ');
            else
                tidy += token->kind == TokenKind::Comment && !gap.empty() ? gap
                        : needsSpace(*token, !gap.empty())                ? " "
                                                                          : "";
            tidy += text_.substr(token->begin, token->end - token->begin);
            follow(*token);
        }
        return tidy.empty() ? tidy : tidy + '\n';
    }

private:
    struct Bracket {
        // The depth of the line that it belongs to.
        int depth = 0;
        bool isBrace = false;
        // Whether an if or a loop has it for its head.
        bool isHead = false;
        bool hasCase = false;
    };

    void close() {
        closed_ = open_.back();
        open_.pop_back();
    }

    int startLine(const Token& token) {
        if (isOneOf(token, ") ] }"))
            return depth_ = closed_.depth;
        const bool isCase = isOneOf(token, "case default") && !open_.empty();
        if (isCase)
            open_.back().hasCase = true;
        const int inside =
            open_.empty() ? 0 : open_.back().depth + 1 + (open_.back().hasCase && !isCase ? 1 : 0);
        const bool isBody =
            last_ && (last_->is("else") || last_->is("do") || (last_->is(")") && closed_.isHead));
        const bool carriesOn = last_ && (open_.empty() || open_.back().isBrace) &&
                               (lastIsBinary_ || isOneOf(token, ". ? : && || + *"));
        return depth_ = token.is("{") ? inside
                        : isBody      ? std::max(inside, headDepth_ + 1)
                                      : inside + (carriesOn ? 1 : 0);
    }

    [[nodiscard]] bool isBinary(const Token& token) const {
        if (!last_ || token.kind != TokenKind::Sign)
            return false;
        // In Java these also enclose a type.
        if (isOneOf(token, "< >") && dialect_ == Dialect::Processing)
            return !open_.empty() && open_.back().isHead && !isCapital(*last_) && !isCapital((&token)[1]) &&
                   !last_->is("]");
        const bool afterValue = last_->kind == TokenKind::Sign
                                    ? isOneOf(*last_, ") ]")
                                    : !syntax::isReservedWord(last_->text, dialect_);
        return isOneOf(token, "= += -= *= /= %= == != === !== < > <= >= && || => ->") ||
               (afterValue && isOneOf(token, "+ - * / %"));
    }

    [[nodiscard]] bool needsSpace(const Token& token, bool hadOne) const {
        const Token& before = (&token)[-1];
        if (before.kind == TokenKind::Comment || token.kind == TokenKind::Comment)
            return true;
        if (isOneOf(token, ", ; )") || before.is("("))
            return false;
        return hadOne || lastIsBinary_ || isBinary(token) ||
               isOneOf(before, ", ; if for while switch catch else") ||
               (token.is("{") && (before.is(")") || before.kind == TokenKind::Name)) ||
               (before.is("}") && token.kind == TokenKind::Name);
    }

    void follow(const Token& token) {
        if (token.kind == TokenKind::Comment)
            return;
        if (isOneOf(token, "if for while else do"))
            headDepth_ = depth_;
        // A head may run over several lines, and its block goes by the first.
        if (isOneOf(token, "( [ {"))
            open_.push_back({token.is("{") && last_ && last_->is(")") ? closed_.depth : depth_, token.is("{"),
                             last_ && token.is("(") && isOneOf(*last_, "if for while")});
        lastIsBinary_ = isBinary(token);
        last_ = &token;
    }

    std::string_view text_;
    Dialect dialect_;
    std::vector<Bracket> open_;
    Bracket closed_;
    // Not a comment.
    const Token* last_ = nullptr;
    bool lastIsBinary_ = false;
    int depth_ = 0;
    int headDepth_ = 0;
};

} // namespace

std::string tidied(std::string_view text, Dialect dialect) {
    return Tidier(text, dialect).run();
}

} // namespace motionlab::sketch
