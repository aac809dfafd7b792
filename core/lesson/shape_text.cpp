#include "core/lesson/shape_text.h"

#include "core/lesson/tint.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"

namespace motionlab {

std::vector<TextPiece> textPieces(std::string_view text) {
    std::vector<TextPiece> pieces;
    while (!text.empty()) {
        const std::size_t open = text.find('{');
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) {
            pieces.push_back({std::string(text)});
            break;
        }
        TextPiece piece{std::string(text.substr(0, open))};
        std::string_view formula = text.substr(open + 1, close - open - 1);
        // In "a ? b :1" the colon belongs to the formula.
        if (const std::size_t size = formula.size(); size > 2 && formula[size - 2] == ':' &&
                                                     formula[size - 3] != ' ' && formula.back() >= '0' &&
                                                     formula.back() <= '9') {
            piece.decimals = formula.back() - '0';
            formula.remove_suffix(2);
        }
        piece.formula = formula;
        pieces.push_back(std::move(piece));
        text.remove_prefix(close + 1);
    }
    return pieces;
}

std::pair<std::string_view, std::string_view> splitColourPrefix(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || !tintNamed(text.substr(0, colon)))
        return {{}, text};
    return {text.substr(0, colon), trimmed(text.substr(colon + 1))};
}

std::string lookUpText(const LessonText& words, std::string_view keyOrWords) {
    const auto [colour, rest] = splitColourPrefix(keyOrWords);
    return (colour.empty() ? "" : std::string(colour) + ": ") + words.label(rest);
}

std::optional<EachClause> parseEach(std::string_view text) {
    const std::vector<std::string> parts = words(text);
    if (parts.size() != 3 || parts[1] != "of")
        return std::nullopt;
    return EachClause{parts[0], parts[2]};
}

std::optional<RepeatClause> parseRepeat(std::string_view text) {
    constexpr std::string_view fromWord = " from ";
    constexpr std::string_view toWord = " to ";
    const std::size_t from = text.find(fromWord);
    const std::size_t to = text.rfind(toWord);
    if (from == std::string_view::npos || to == std::string_view::npos || to <= from + fromWord.size())
        return std::nullopt;
    const std::size_t first = from + fromWord.size();
    return RepeatClause{std::string(trimmed(text.substr(0, from))),
                        std::string(text.substr(first, to - first)),
                        std::string(text.substr(to + toWord.size()))};
}

} // namespace motionlab
