#include "core/sketch/editing/literals.h"

#include "core/syntax/lexer.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"

#include <algorithm>
#include <cmath>

namespace motionlab::sketch {

namespace {

using syntax::Token;
using syntax::TokenKind;

// With room to look a few tokens back and ahead.
constexpr int tokenMargin = 8;

std::vector<Token> paddedTokens(std::string_view text, Dialect dialect) {
    bool inComment = false;
    std::vector<Token> tokens = syntax::splitTokens(text, inComment, dialect);
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    tokens.insert(tokens.begin(), tokenMargin, {});
    tokens.insert(tokens.end(), tokenMargin, {});
    return tokens;
}

std::optional<double> decimalIn(const Token& token) {
    const std::string& digits = token.text;
    if (token.kind != TokenKind::Number || digits.find_first_not_of("0123456789.f") != std::string::npos ||
        (digits.size() > 1 && digits[0] == '0' && digits[1] != '.' && digits[1] != 'f'))
        return std::nullopt;
    return parseNumber(digits.substr(0, digits.find('f')));
}

// The name that it is stored in, the call that it is given to, or else the last name before it.
std::string labelBefore(const Token* first) {
    if ((first[-1].is("=") || first[-1].is(":")) && first[-2].kind == TokenKind::Name)
        return first[-2].text;
    std::string nearest;
    int depth = 0;
    int argument = 1;
    const Token* token = first - 1;
    for (; token->kind != TokenKind::End && !token->is(";") && !token->is("{") && first - token < 60;
         --token) {
        depth += token->is(")") || token->is("]") ? 1 : token->is("(") || token->is("[") ? -1 : 0;
        argument += depth == 0 && token->is(",") ? 1 : 0;
        if (depth < 0 && token->is("(") && token[-1].kind == TokenKind::Name &&
            !hasWord("if for while", token[-1].text))
            return token[-1].text + (argument == 1 && first[1].is(")") ? "" : ' ' + std::to_string(argument));
        if (nearest.empty() && token->kind == TokenKind::Name)
            nearest = token->text;
    }
    return nearest + " …";
}

Literal numberFrom(const Token* token, double value, Dialect dialect) {
    const Token& earlier = token[-2];
    const bool followsValue = earlier.is(")") || earlier.is("]") || earlier.is("++") || earlier.is("--") ||
                              (earlier.kind != TokenKind::Sign && earlier.kind != TokenKind::End &&
                               !earlier.is("return") && !earlier.is("case"));
    const Token* first =
        token[-1].is("-") && token[-1].end == token->begin && !followsValue ? token - 1 : token;
    Literal number{Literal::Kind::Number, first->begin, token->end, {first == token ? value : -value}, 1,
                   labelBefore(first)};
    // A small whole number that starts a variable, such as a gravity of 1, is seldom meant to stay whole.
    const bool startsVariable =
        first[-1].is("=") &&
        (dialect == Dialect::Processing ? first[-3].is("float") : first[-3].place.column == 1);
    if (const std::size_t point = token->text.find('.'); point != std::string::npos)
        number.step = std::pow(
            10.0, -std::clamp<double>(
                      static_cast<double>(std::min(token->text.find('f'), token->text.size()) - point - 1),
                      std::abs(value) < 1 && value != 0 ? 2 : 1, 6));
    else if (startsVariable && value <= 2)
        number.step = 0.1;
    return number;
}

// For the first token after the bracket of a call that takes a colour.
std::optional<Literal> colourFrom(const Token* first) {
    Literal colour{Literal::Kind::Text, first->begin, first->end, {}, 1, first[-2].text};
    if (first->kind == TokenKind::Text)
        return first[1].is(")") && first->text[0] != '`' ? std::optional(colour) : std::nullopt;
    const Token* token = first;
    for (; colour.values.size() < 3 && decimalIn(*token) && (token[1].is(",") || token[1].is(")"));
         token += 2) {
        colour.values.push_back(*decimalIn(*token));
        colour.end = token->end;
        if (token[1].is(")"))
            break;
    }
    if (colour.values.size() == 3)
        colour.kind = Literal::Kind::Channels;
    else if (token[1].is(")") && decimalIn(*token))
        colour = {Literal::Kind::Grey, first->begin, first->end, {colour.values[0]}, 1, colour.label};
    return colour.kind == Literal::Kind::Text ? std::nullopt : std::optional(colour);
}

} // namespace

std::vector<Literal> literalsIn(std::string_view text, Dialect dialect) {
    const std::vector<Token> tokens = paddedTokens(text, dialect);
    std::vector<Literal> all;
    for (const Token* token = &tokens[tokenMargin]; token->kind != TokenKind::End; ++token) {
        const std::string& spelt = token->text;
        const bool isQuoted = token->kind == TokenKind::Text;
        const bool isHex = spelt.size() == (isQuoted ? 9U : 7U) && spelt[isQuoted ? 1 : 0] == '#' &&
                           spelt.substr(isQuoted ? 2 : 1, 6).find_first_not_of("0123456789abcdefABCDEF") ==
                               std::string::npos;
        if (isHex && isQuoted == (dialect == Dialect::P5))
            all.push_back({isQuoted ? Literal::Kind::Text : Literal::Kind::Hex,
                           token->begin,
                           token->end,
                           {},
                           1,
                           labelBefore(token)});
        else if (token[-1].is("(") && token[-2].kind == TokenKind::Name &&
                 hasWord("fill stroke background color tint", token[-2].text))
            if (std::optional<Literal> colour = colourFrom(token))
                all.push_back(std::move(*colour));
        if (const std::optional<double> value = decimalIn(*token))
            all.push_back(numberFrom(token, *value, dialect));
    }
    return all;
}

std::string withNumber(std::string text, const Literal& number, double value, double step) {
    const std::string old = text.substr(number.begin, number.end - number.begin);
    const int decimals = std::max(step < 1 || old.find('.') != std::string::npos ? 1 : 0,
                                  static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
    std::string digits = roundedDecimal(value, decimals);
    if (decimals > 0 && digits.find('.') == std::string::npos)
        digits += '.';
    if (decimals > 0)
        digits.resize(digits.find('.') + 1 + decimals, '0');
    // Two minuses in a row would be another sign.
    const bool needsGap = digits[0] == '-' && number.begin > 0 && text[number.begin - 1] == '-';
    return text.replace(number.begin, old.size(),
                        (needsGap ? " " : "") + digits + (old.ends_with('f') ? "f" : ""));
}

const Literal* literalAt(const std::vector<Literal>& literals, LiteralPlace place) {
    for (const Literal& literal : literals)
        if (literal.isColour() == place.isColour && place.index-- == 0)
            return &literal;
    return nullptr;
}

LiteralPlace placeOf(const std::vector<Literal>& literals, const Literal& literal) {
    const auto isOfItsKind = [&](const Literal& other) { return other.isColour() == literal.isColour(); };
    return {literal.isColour(), static_cast<int>(std::count_if(literals.data(), &literal, isOfItsKind))};
}

// The literals before the edit, and those after it, are still there in their order.
std::optional<LiteralPlace> movedPlace(LiteralPlace place, std::string_view before, std::string_view after,
                                       Dialect dialect) {
    const auto ofItsKind = [&](std::string_view text) {
        std::vector<Literal> all = literalsIn(text, dialect);
        std::erase_if(all, [&](const Literal& each) { return each.isColour() != place.isColour; });
        return all;
    };
    const std::vector<Literal> old = ofItsKind(before);
    const std::vector<Literal> now = ofItsKind(after);
    if (old.size() == now.size() || place.index >= std::ssize(old))
        return place.index < std::ssize(now) ? std::optional(place) : std::nullopt;
    const auto isSame = [](const Literal& one, const Literal& other) {
        return one.label == other.label && one.values == other.values;
    };
    const auto start = std::ranges::mismatch(old, now, isSame).in1 - old.begin();
    const auto end =
        std::mismatch(old.rbegin(), old.rend(), now.rbegin(), now.rend(), isSame).first - old.rbegin();
    if (place.index >= start && std::ssize(old) - place.index <= end)
        place.index += static_cast<int>(std::ssize(now) - std::ssize(old));
    else if (place.index >= start)
        return std::nullopt;
    return place;
}

ColourMode colourModeIn(std::string_view text, Dialect dialect) {
    const std::vector<Token> tokens = paddedTokens(text, dialect);
    const auto call = std::ranges::find(tokens, "colorMode", &Token::text);
    ColourMode mode;
    if (call == tokens.end())
        return mode;
    mode.space = call[2].is("HSB")   ? ColourMode::Space::Hsb
                 : call[2].is("HSL") ? ColourMode::Space::Hsl
                                     : mode.space;
    if (dialect == Dialect::P5 && mode.space != ColourMode::Space::Rgb)
        mode.ranges = {360, 100, 100};
    for (std::ptrdiff_t i = 0; i < 3 && call[3 + 2 * i].is(",") && decimalIn(call[4 + 2 * i]).value_or(0) > 0;
         ++i)
        std::fill(mode.ranges.begin() + i, mode.ranges.end(), *decimalIn(call[4 + 2 * i]));
    return mode;
}

} // namespace motionlab::sketch
