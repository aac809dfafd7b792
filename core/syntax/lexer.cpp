#include "core/syntax/lexer.h"

#include "core/syntax/characters.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"

#include <algorithm>
#include <array>

namespace motionlab::syntax {
namespace {

class Lexer {
public:
    Lexer(std::string_view source, bool& inComment, Dialect dialect, int firstLine)
        : source_(source), inComment_(inComment), dialect_(dialect), line_(firstLine) {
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
            if (token.kind != TokenKind::Comment) {
                lastLine = line_;
                afterValue_ =
                    token.kind == TokenKind::Sign
                        ? token.is(")") || token.is("]") || token.is("}") || token.is("++") || token.is("--")
                        : !token.is("return") && !token.text.ends_with("${");
            }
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

    [[nodiscard]] char32_t peek(int ahead = 0) const {
        const bool isPlain = ahead == 0 && !atEnd() && static_cast<unsigned char>(source_[offset_]) < 0x80;
        return isPlain ? static_cast<char32_t>(source_[offset_]) : plainForm(raw(ahead));
    }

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
        if (const std::optional<TokenKind> kind = dialect_ == Dialect::Rule ? std::nullopt : sketchToken(c))
            return *kind;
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

    // What only a sketch has.
    std::optional<TokenKind> sketchToken(char32_t c) {
        const bool script = dialect_ == Dialect::P5;
        if (c == '"' || c == '\'')
            return quoted(raw(0), false);
        if (script && (c == '`' || (c == '}' && !braces_.empty() && braces_.back()))) {
            if (c == '}')
                braces_.pop_back();
            return quoted('`', true);
        }
        if (script && c == '/' && !afterValue_)
            return pattern();
        if (c == '{')
            braces_.push_back(false);
        else if (c == '}' && !braces_.empty())
            braces_.pop_back();
        if (c == '#' ||
            (c == '0' && ((peek(1) | 0x20) == 'x' || (peek(1) | 0x20) == 'b' || (peek(1) | 0x20) == 'o'))) {
            take();
            name();
            return c == '#' && script ? TokenKind::Name : TokenKind::Number;
        }
        static constexpr std::array<std::string_view, 14> common{
            ">>>=", ">>>", "<<=", ">>=", "<<", ">>", "&=", "|=", "^=", "...", "~", "@", "->", "::"};
        static constexpr std::array<std::string_view, 6> scripts{"**=", "&&=", "||=", "?\?=", "??", "?."};
        const auto takes = [&](std::string_view sign) {
            return c == static_cast<char32_t>(sign[0]) && takeSign(sign);
        };
        const bool choosesFraction = c == '?' && peek(1) == '.' && isDigit(peek(2));
        if (std::any_of(common.begin(), common.end() - (script ? 2 : 0), takes) ||
            (script && !choosesFraction && std::ranges::any_of(scripts, takes)))
            return TokenKind::Sign;
        return std::nullopt;
    }

    // A template is cut at each ${ and the } that closes it.
    TokenKind quoted(char32_t quote, bool isTemplate) {
        take();
        while (!atEnd() && (isTemplate || (raw(0) != '\n' && raw(0) != '\r'))) {
            const char32_t c = raw(0);
            take(c == quote);
            if (c == quote)
                return TokenKind::Text;
            const bool opens = isTemplate && c == '$' && raw(0) == '{';
            if ((c == '\\' && !atEnd()) || opens)
                take(false);
            if (opens) {
                braces_.push_back(true);
                return TokenKind::Text;
            }
        }
        return TokenKind::Invalid;
    }

    TokenKind pattern() {
        take();
        for (bool inSet = false; !atEnd() && raw(0) != '\n';) {
            const char32_t c = raw(0);
            take(false);
            if (c == '/' && !inSet) {
                name();
                return TokenKind::Pattern;
            }
            inSet = c == '[' || (inSet && c != ']');
            if (c == '\\' && !atEnd())
                take(false);
        }
        return TokenKind::Invalid;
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
            afterKana = isKana(peek()) || (afterKana && isCombining(peek())) ||
                        (dialect_ != Dialect::Rule && raw(0) >= 0x3000 && raw(0) < 0xFF00);
            take(!vowel);
        }
    }

    void digits() {
        while (isDigit(peek()) || (dialect_ != Dialect::Rule && peek() == '_' && isDigit(peek(1))))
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
        const std::u32string_view endings = dialect_ == Dialect::Rule ? U"fF"
                                            : dialect_ == Dialect::P5 ? U"n"
                                                                      : U"fFdDlL";
        if (endings.find(peek()) != std::u32string_view::npos && !isLetter(peek(1)) && !isDigit(peek(1)))
            take();
        return TokenKind::Number;
    }

    std::string_view source_;
    bool& inComment_;
    Dialect dialect_;
    // For each open brace: whether it is a template's.
    std::vector<bool> braces_;
    // Whether a slash here would divide.
    bool afterValue_ = false;
    std::string text_;
    std::size_t offset_ = 0;
    int taken_ = 0;
    int line_;
    int column_ = 1;
};

std::optional<double> readNumberToken(std::string_view text) {
    if (text.ends_with('f') || text.ends_with('F'))
        text.remove_suffix(1);
    return parseNumber(text);
}

Message invalidCharacter(const std::string& text, Dialect dialect) {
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
    const bool quotes = c == '"' || c == '\'' || (c == '`' && dialect != Dialect::Processing);
    if (dialect != Dialect::Rule && (quotes || c == '}'))
        return {TRANSLATABLE("core", "This text in quotes is never closed. End it with %1."),
                {c == '}' ? "`" : text.substr(0, 1)}};
    if (dialect != Dialect::Rule && c == '/')
        return {
            TRANSLATABLE("core", "“%1” does not belong here. Delete it, or add what is missing before it."),
            {"/"}};
    if (dialect != Dialect::Rule && within(c, 0x2018, 0x201D))
        return {TRANSLATABLE("core", "Write “%2” in place of “%1”."), {text, c < 0x201C ? "'" : "\""}};
    if (dialect == Dialect::Rule && (quotes || within(c, 0x2018, 0x201D)))
        return {TRANSLATABLE(
            "core",
            "A rule has no text in quotes, only numbers, true or false, and vectors. For a note, start it with //.")};
    if (c == 0xD7 || c == 0xF7)
        return {TRANSLATABLE("core", "Write “%2” in place of “%1”."), {text, c == 0xD7 ? "*" : "/"}};
    return {
        dialect == Dialect::Rule
            ? TRANSLATABLE(
                  "core",
                  "The character “%1” has no meaning in a rule. Delete it, or put // before it to make a comment.")
            : TRANSLATABLE(
                  "core",
                  "The character “%1” has no meaning in a sketch. Delete it, or put // before it to make a comment."),
        {c == 0xFFFD ? "\xEF\xBF\xBD" : text}};
}

} // namespace

std::vector<Token> splitTokens(std::string_view source, bool& inComment, Dialect dialect) {
    return Lexer(source, inComment, dialect, 1).all();
}

Result<std::vector<Token>> readTokens(std::string_view source, Dialect dialect, int firstLine) {
    bool inComment = false;
    std::vector<Token> tokens = Lexer(source, inComment, dialect, firstLine).all();
    for (const Token& token : tokens) {
        if (token.kind == TokenKind::Invalid)
            return Problem{invalidCharacter(token.text, dialect), token.place};
        if (dialect == Dialect::Rule && token.kind == TokenKind::Number && !readNumberToken(token.text))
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

bool isReservedWord(std::string_view name, Dialect dialect) {
    static const std::array<std::vector<std::string>, 3> reserved{
        words(
            "let const var function if else for while break continue return true false new void do switch class null"),
        words(
            "if else for while break continue return true false new void do switch class null case default try catch "
            "finally throw throws this super extends implements interface enum instanceof import package static final "
            "abstract public private protected native int float double long short byte char boolean"),
        words(
            "let const var function if else for while break continue return true false new void do switch class null "
            "case default try catch finally throw this super extends instanceof typeof delete in import export")};
    const std::vector<std::string>& list = reserved[static_cast<int>(dialect)];
    return std::find(list.begin(), list.end(), name) != list.end();
}

} // namespace motionlab::syntax
