#include "core/rule/lexer.h"

#include "core/rule/limits.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"

#include <algorithm>
#include <array>

namespace motionlab::rule {
namespace {

constexpr char32_t longVowel = 0x30FC;

// What a Japanese input method makes of the keys , . / [ ] and -.
char32_t plainForm(char32_t c) {
    switch (c) {
    case 0x3001: return ',';
    case 0x3002: return '.';
    case 0x30FB: return '/';
    case 0x300C: return '[';
    case 0x300D: return ']';
    case 0x2010:
    case 0x2013: // a word processor's minus
    case 0x2212:
    case longVowel: return '-';
    case 0xA0: return ' ';
    default: return foldWidth(c);
    }
}

bool within(char32_t c, char32_t low, char32_t high) {
    return c >= low && c <= high;
}

bool isDigit(char32_t c) {
    return within(c, '0', '9');
}

bool isKana(char32_t c) {
    return within(c, 0x3041, 0x3096) || within(c, 0x30A1, 0x30FA);
}

bool isLetter(char32_t c) {
    return within(c, 'a', 'z') || within(c, 'A', 'Z') || c == '_' || c == '$' ||
           (within(c, 0xC0, 0x24F) && c != 0xD7 && c != 0xF7) || within(c, 0x391, 0x52F) || isKana(c) ||
           c == 0x3005 || within(c, 0x3400, 0x9FFF) || within(c, 0xAC00, 0xD7A3) || within(c, 0xFF66, 0xFF9F);
}

// An accent or voicing mark stored apart from its letter, as some macOS programs do.
bool isCombining(char32_t c) {
    return within(c, 0x300, 0x36F) || within(c, 0x3099, 0x309A);
}

bool isInvisible(char32_t c) {
    return c < ' ' || within(c, 0x7F, 0x9F) || c == 0xAD || within(c, 0x2000, 0x200F) ||
           within(c, 0x2028, 0x202F) || within(c, 0x205F, 0x206F) || c == 0x3164 ||
           within(c, 0xFE00, 0xFE0F) || c == 0xFEFF;
}

class Lexer {
public:
    Lexer(std::string_view source, bool& inComment) : source_(source), inComment_(inComment) {
        if (source.starts_with("\xEF\xBB\xBF"))
            offset_ = 3;
    }

    std::vector<Token> all() {
        std::vector<Token> tokens;
        int lastLine = 0;
        int indent = 0;
        do {
            const std::size_t before = offset_;
            while (!inComment_ && !atEnd() && (peek() == ' ' || within(peek(), '\t', '\r')))
                take();
            Token token{.place = {line_, column_, 0}, .begin = offset_, .afterSpace = offset_ != before};
            text_.clear();
            const int start = taken_;
            token.kind = read();
            token.text = text_;
            token.end = offset_;
            token.place.length = taken_ - start;
            token.startsLine = token.place.line != lastLine;
            if (token.startsLine)
                indent = token.place.column;
            token.indent = indent;
            if (token.kind != TokenKind::Comment)
                lastLine = line_;
            tokens.push_back(std::move(token));
        } while (tokens.back().kind != TokenKind::End);
        return tokens;
    }

private:
    [[nodiscard]] bool atEnd() const { return offset_ >= source_.size(); }

    [[nodiscard]] char32_t raw(int ahead) const {
        char32_t c = 0;
        for (std::size_t at = offset_; ahead >= 0; --ahead)
            c = at < source_.size() ? nextCharacter(source_, at) : 0;
        return c;
    }

    [[nodiscard]] char32_t peek(int ahead = 0) const { return plainForm(raw(ahead)); }

    [[nodiscard]] bool sees(std::string_view sign) const {
        int ahead = 0;
        return std::all_of(sign.begin(), sign.end(),
                           [&](char c) { return peek(ahead++) == static_cast<char32_t>(c); });
    }

    void take(bool fold = true) {
        const std::size_t from = offset_;
        const char32_t c = nextCharacter(source_, offset_);
        if (fold && plainForm(c) < 0x80)
            text_ += static_cast<char>(plainForm(c));
        else
            text_ += source_.substr(from, offset_ - from);
        ++taken_;
        ++column_;
        if (c == '\n' || (c == '\r' && raw(0) != '\n')) {
            ++line_;
            column_ = 1;
        }
    }

    bool takeSign(std::string_view sign) {
        if (!sees(sign))
            return false;
        for (std::size_t i = 0; i < sign.size(); ++i)
            take();
        return true;
    }

    TokenKind read() {
        if (atEnd())
            return TokenKind::End;
        const char32_t c = peek();
        if (inComment_ || (c == '/' && takeSign("/*")))
            return blockComment();
        if (c == '/' && sees("//")) {
            while (!atEnd() && peek() != '\n' && peek() != '\r')
                take(false);
            return TokenKind::Comment;
        }
        if (isLetter(c))
            return name();
        if (isDigit(c) || (c == '.' && isDigit(peek(1))))
            return number();
        static constexpr std::array<std::string_view, 18> signs{
            "===", "!==", "==", "!=", "<=", ">=", "&&", "||", "++",
            "--",  "+=",  "-=", "*=", "/=", "%=", "=>", "=<", "**"};
        for (const std::string_view sign : signs)
            if (c == static_cast<char32_t>(sign[0]) && takeSign(sign))
                return TokenKind::Sign;
        take();
        const bool known =
            c < 0x80 &&
            std::string_view("+-*/%=<>!?:;,.(){}[]|&^").find(static_cast<char>(c)) != std::string_view::npos;
        return known ? TokenKind::Sign : TokenKind::Invalid;
    }

    TokenKind blockComment() {
        inComment_ = true;
        while (inComment_ && !atEnd()) {
            if (takeSign("*/"))
                inComment_ = false;
            else
                take(false);
        }
        return TokenKind::Comment;
    }

    // After kana, the long vowel mark is part of the word; anywhere else it was meant as a minus.
    TokenKind name() {
        for (bool afterKana = false;;) {
            const bool vowel = afterKana && raw(0) == longVowel;
            if (!vowel && !isLetter(peek()) && !isDigit(peek()) && !isCombining(peek()))
                return TokenKind::Name;
            afterKana = isKana(peek()) || (afterKana && isCombining(peek()));
            take(!vowel);
        }
    }

    void digits() {
        while (isDigit(peek()))
            take();
    }

    TokenKind number() {
        digits();
        if (takeSign("."))
            digits();
        if ((peek() == 'e' || peek() == 'E') &&
            (isDigit(peek(1)) || ((peek(1) == '-' || peek(1) == '+') && isDigit(peek(2))))) {
            take();
            take();
            digits();
        }
        if ((peek() == 'f' || peek() == 'F') && !isLetter(peek(1)) && !isDigit(peek(1)))
            take();
        return TokenKind::Number;
    }

    std::string_view source_;
    bool& inComment_;
    std::string text_;
    std::size_t offset_ = 0;
    int taken_ = 0;
    int line_ = 1;
    int column_ = 1;
};

std::optional<double> readNumberToken(std::string_view text) {
    if (text.ends_with('f') || text.ends_with('F'))
        text.remove_suffix(1);
    return parseNumber(text);
}

Message invalidCharacter(const std::string& text) {
    std::size_t offset = 0;
    const char32_t c = nextCharacter(text, offset);
    if (isInvisible(c)) {
        std::string code = "U+";
        for (int shift = 12; shift >= 0; shift -= 4)
            code += "0123456789ABCDEF"[(c >> shift) & 15];
        return {
            TRANSLATABLE(
                "core",
                "There is an invisible character (%1) here, perhaps from pasting. Delete it, or type the line again."),
            {code}};
    }
    if (c == '"' || c == '\'' || c == '`' || within(c, 0x2018, 0x201D))
        return {TRANSLATABLE(
            "core",
            "A rule has no text in quotes, only numbers, true or false, and vectors. For a note, start it with //.")};
    if (c == 0xD7 || c == 0xF7)
        return {TRANSLATABLE("core", "Write “%2” in place of “%1”."), {text, c == 0xD7 ? "*" : "/"}};
    return {
        TRANSLATABLE(
            "core",
            "The character “%1” has no meaning in a rule. Delete it, or put // before it to make a comment."),
        {c == 0xFFFD ? "\xEF\xBF\xBD" : text}};
}

} // namespace

std::vector<Token> splitTokens(std::string_view source, bool& inComment) {
    return Lexer(source, inComment).all();
}

Result<std::vector<Token>> readTokens(std::string_view source) {
    if (source.size() > limits::sourceBytes)
        return Problem{{TRANSLATABLE("core", "This rule is too long: the most is %1 bytes."),
                        {std::to_string(limits::sourceBytes)}},
                       {1, 1, 0}};
    bool inComment = false;
    std::vector<Token> tokens = splitTokens(source, inComment);
    for (const Token& token : tokens) {
        if (token.kind == TokenKind::Invalid)
            return Problem{invalidCharacter(token.text), token.place};
        if (token.kind == TokenKind::Number && !readNumberToken(token.text))
            return Problem{{TRANSLATABLE("core", "The number %1 is too large or too small to work with."),
                            {token.text.substr(0, 40)}},
                           token.place};
    }
    if (inComment) {
        const Place opening = tokens[tokens.size() - 2].place;
        return Problem{{TRANSLATABLE("core", "This comment is never closed. End it with */.")},
                       {opening.line, opening.column, 2}};
    }
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    return tokens;
}

double numberValue(const Token& token) {
    return readNumberToken(token.text).value_or(0);
}

bool isReservedWord(std::string_view name) {
    static constexpr std::array<std::string_view, 19> reserved{
        "let",    "const", "var",   "function", "if",   "else", "for",    "while", "break", "continue",
        "return", "true",  "false", "new",      "void", "do",   "switch", "class", "null"};
    return std::find(reserved.begin(), reserved.end(), name) != reserved.end();
}

} // namespace motionlab::rule
