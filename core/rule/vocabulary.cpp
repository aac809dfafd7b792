#include "core/rule/vocabulary.h"

#include "core/rule/builtin.h"
#include "core/rule/givens.h"
#include "core/rule/parser.h"

namespace motionlab::rule {
namespace {

Word keywordEntry(std::string_view name, std::string_view usage, std::string_view help) {
    return {name, WordKind::Keyword, usage, {help}};
}

std::vector<Word> keywordEntries() {
    return {
        keywordEntry("let", "let x = 0;",
                     TRANSLATABLE("core", "Makes a variable: a name for a value that can change.")),
        keywordEntry(
            "const", "const gravity = 1;",
            TRANSLATABLE("core", "Makes a constant: a name for a value that the rule never changes.")),
        keywordEntry("var", "var x = 0;", TRANSLATABLE("core", "Means the same as let.")),
        keywordEntry("boolean", "boolean held = false;",
                     TRANSLATABLE("core", "Makes a variable that is true or false.")),
        keywordEntry(
            "function", "function frame() { … }",
            TRANSLATABLE("core",
                         "Gives some lines a name. The function called frame runs once every frame.")),
        keywordEntry("void", "void frame() { … }", TRANSLATABLE("core", "Means the same as function.")),
        keywordEntry("return", "return x * x;",
                     TRANSLATABLE("core", "Leaves the function, and can hand back a value.")),
        keywordEntry("if", "if (x > width) { … }",
                     TRANSLATABLE("core", "Runs what follows only when the condition is true.")),
        keywordEntry("else", "if (…) { … } else { … }",
                     TRANSLATABLE("core", "Runs what follows when the condition of the if is false.")),
        keywordEntry("for", "for (let i = 0; i < 10; i++) { … }",
                     TRANSLATABLE("core", "Repeats what follows, counting as it goes.")),
        keywordEntry("of", "for (const p of particles) { … }",
                     TRANSLATABLE("core", "Repeats what follows for each record of a list.")),
        keywordEntry("while", "while (x > width) { … }",
                     TRANSLATABLE("core", "Repeats what follows for as long as the condition is true.")),
        keywordEntry("break", "break;", TRANSLATABLE("core", "Leaves the loop at once.")),
        keywordEntry("continue", "continue;", TRANSLATABLE("core", "Skips to the loop's next turn.")),
        keywordEntry("true", "true", TRANSLATABLE("core", "The value of a condition that holds.")),
        keywordEntry("false", "false", TRANSLATABLE("core", "The value of a condition that does not hold.")),
    };
}

Highlight highlightOfName(const Token& token, bool afterDot, const Token& next) {
    if (next.is("(") && findBuiltIn(token.text))
        return Highlight::BuiltIn;
    if (afterDot)
        return Highlight::Name;
    const bool declares = token.is("float") || token.is("int") || token.is("boolean") || token.is("final");
    if (isReservedWord(token.text) || declares || token.is("of"))
        return Highlight::Keyword;
    return findGiven(token.text) ? Highlight::Given : Highlight::Name;
}

} // namespace

const std::vector<Word>& vocabulary() {
    static const std::vector<Word> table = [] {
        std::vector<Word> all = keywordEntries();
        for (const Given& given : givens())
            all.push_back({given.name, WordKind::Given, given.name, {given.help}});
        for (const BuiltIn& builtIn : builtIns())
            all.push_back({builtIn.name(), WordKind::BuiltIn, builtIn.usage, {builtIn.help}});
        return all;
    }();
    return table;
}

std::vector<HighlightSpan> highlightLine(std::string_view line, bool& inComment) {
    const std::vector<Token> tokens = splitTokens(line, inComment);
    std::vector<HighlightSpan> spans;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const Token& token = tokens[i];
        Highlight kind = Highlight::Invalid;
        switch (token.kind) {
        case TokenKind::Name:
            kind = highlightOfName(token, i > 0 && tokens[i - 1].is("."), tokens[i + 1]);
            break;
        case TokenKind::Number: kind = Highlight::Number; break;
        case TokenKind::Sign: kind = Highlight::Sign; break;
        case TokenKind::Comment: kind = Highlight::Comment; break;
        default: break;
        }
        spans.push_back({kind, token.place.column - 1, token.place.length, token.text});
    }
    return spans;
}

} // namespace motionlab::rule
