#include "core/sketch/editing/recognise.h"

#include "core/sketch/library/library.h"
#include "core/sketch/parse/limits.h"
#include "core/syntax/lexer.h"
#include "core/text/strings.h"

#include <algorithm>

namespace motionlab::sketch {

namespace {

using syntax::Token;

// How many tokens are such a sign, given the one that follows.
template <typename IsSign>
int countSigns(std::string_view text, const IsSign& isSign) {
    bool inComment = false;
    const std::vector<Token> tokens =
        syntax::splitTokens(text.substr(0, limits::sourceBytes), inComment, Dialect::P5);
    int count = 0;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i)
        if (tokens[i].kind == syntax::TokenKind::Name && (i == 0 || !tokens[i - 1].is(".")))
            count += isSign(tokens[i].text, tokens[i + 1]) ? 1 : 0;
    return count;
}

} // namespace

std::optional<Dialect> dialectOf(std::string_view text) {
    const auto countOf = [&](std::string_view declarers, std::string_view calls) {
        return countSigns(text, [&](const std::string& word, const Token& next) {
            return next.is("(")
                       ? hasWord(calls, word)
                       : (next.kind == syntax::TokenKind::Name || next.is("[")) && hasWord(declarers, word);
        });
    };
    const int java = countOf("void float int boolean char color double PVector PImage String",
                             "size println pushMatrix fullScreen");
    const int script = countOf("function let const", "createCanvas createVector constructor");
    return java == script ? std::nullopt : std::optional(java > script ? Dialect::Processing : Dialect::P5);
}

bool drawsItself(std::string_view text) {
    const auto defines = [](const std::string& word, const Token& next) {
        return next.is("draw") && hasWord("void function", word);
    };
    const auto draws = [](const std::string& word, const Token& next) {
        return next.is("(") && hasWord("size createCanvas background ellipse circle rect", word);
    };
    return countSigns(text, defines) > 0 && countSigns(text, draws) > 0;
}

std::vector<std::string> knownNames(Dialect dialect) {
    return library::globalNames(dialect);
}

} // namespace motionlab::sketch
