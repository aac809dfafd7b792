#include "core/sketch/parse/limits.h"
#include "core/sketch/parse/reading.h"
#include "core/vm/text.h"

#include <charconv>

namespace motionlab::sketch {
namespace {

// After the backslash. Moves `at` past the escape.
char32_t escaped(std::u16string_view letters, std::size_t& at) {
    const auto number = [&](std::size_t most, int base) {
        const std::string digits = vm::text::toUtf8(letters.substr(at, most));
        std::uint32_t code = 0;
        at += std::from_chars(digits.data(), digits.data() + digits.size(), code, base).ptr - digits.data();
        return static_cast<char32_t>(std::min(code, 0x10FFFFU));
    };
    if (letters[at] >= '0' && letters[at] <= '7')
        return number(3, 8);
    const char16_t sign = letters[at++];
    if (sign == 'u' && letters.substr(at).starts_with('{')) {
        ++at;
        const char32_t code = number(6, 16);
        ++at;
        return code;
    }
    if (sign == 'u' || sign == 'x')
        return number(sign == 'u' ? 4 : 2, 16);
    const std::size_t control = std::u16string_view(u"btnvfr").find(sign);
    return control == std::u16string_view::npos ? sign : static_cast<char32_t>('\b' + control);
}

} // namespace

parser::Reading::Reading(const Syntax& syntax, Dialect language, std::vector<Problem>& remarks)
    : Cursor(syntax.tokens, language, {limits::nesting, limits::expressionLength}), notes(remarks) {}

Syntax parseSketch(std::string_view source, Dialect dialect, FilePlace where, std::vector<Problem>& notes) {
    Result<std::vector<Token>> tokens = readTokens(source, dialect, std::max(where.firstLine, 1));
    if (!tokens)
        throw Refusal{tokens.problem()};
    Syntax syntax{std::move(*tokens), {}};
    for (Token& token : syntax.tokens) {
        token.place.line = where.file < 0 ? 0 : token.place.line;
        token.file = where.file;
        token.linesBefore = where.firstLine - 1;
    }
    parser::Reading in(syntax, dialect, notes);
    while (in.peek().kind != TokenKind::End) {
        in.refuseStrayBrace();
        syntax.nodes.push_back(parser::statement(in));
    }
    return syntax;
}

Message lacking(std::string what) {
    return {TRANSLATABLE("core", "Motion Lab does not have %1."), {std::move(what)}};
}

void refuseLacking(Place place, std::string what) {
    throw Refusal{{lacking(std::move(what)), place}};
}

std::u16string lettersOf(const Token& token) {
    const std::size_t marks = token.text.ends_with('{') ? 3 : 2;
    const std::u16string typed = vm::text::fromUtf8(token.text.substr(1, token.text.size() - marks));
    std::u16string letters;
    for (std::size_t at = 0; at < typed.size();) {
        const char16_t letter = typed[at++];
        if (letter != '\\' || at == typed.size())
            letters += letter;
        else if (typed[at] == '\n')
            ++at;
        else
            vm::text::append(letters, escaped(typed, at));
    }
    return letters;
}

std::pair<std::string, int> digitsOf(const Token& token) {
    std::string digits = token.text;
    std::erase(digits, '_');
    if (digits[0] == '#')
        return {digits.substr(1), 16};
    const int mark = digits.size() > 1 && digits[0] == '0' ? digits[1] | 0x20 : 0;
    const int base = mark == 'x' ? 16 : mark == 'b' ? 2 : mark == 'o' ? 8 : 10;
    if (std::string_view(base == 16 ? "lL" : "lLfFdD").find(digits.back()) != std::string_view::npos)
        digits.pop_back();
    if (base != 10)
        return {digits.substr(2), base};
    const bool octal = mark != 0 && token.text.find_first_not_of("01234567_lL") == std::string::npos;
    return {digits, octal ? 8 : 10};
}

} // namespace motionlab::sketch
