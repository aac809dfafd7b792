#pragma once

#include "core/syntax/dialect.h"
#include "core/text/problem.h"

#include <cstdint>

namespace motionlab::syntax {

// A Text keeps its quotes, and a Pattern its slashes.
enum class TokenKind : std::uint8_t { Name, Number, Text, Pattern, Sign, Comment, Invalid, End };

struct Token {
    TokenKind kind = TokenKind::End;
    // In its plain form, if it was typed full-width.
    std::string text;
    Place place;
    // Its bytes in the source.
    std::size_t begin = 0;
    std::size_t end = 0;
    bool startsLine = false;
    bool afterSpace = false;
    // The column of the first token on its line.
    int indent = 0;
    // Among a sketch's files, and the lines of those before it, which `place` counts too.
    int file = 0;
    int linesBefore = 0;

    [[nodiscard]] int lineInFile() const { return place.line - linesBefore; }
    [[nodiscard]] bool is(std::string_view word) const { return text == word; }
};

// Splits any text, comments and mistakes included. The last token is always End.
// `inComment` tells whether a block comment is open, before and after.
std::vector<Token> splitTokens(std::string_view source, bool& inComment, Dialect dialect = Dialect::Rule);

// The tokens that the parser reads: no comments, and a problem in place of a mistake.
Result<std::vector<Token>> readTokens(std::string_view source, Dialect dialect, int firstLine = 1);

double numberValue(const Token& token);
bool isReservedWord(std::string_view name, Dialect dialect = Dialect::Rule);

} // namespace motionlab::syntax
