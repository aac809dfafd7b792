#include "ui/paint/shapes/shape_text.h"

#include "core/text/strings.h"
#include "ui/paint/shapes/shape.h"

namespace motionlab {
namespace {

std::string withDecimals(double number, int decimals) {
    constexpr double tooLong = 1e12;
    if (std::abs(number) >= tooLong)
        return QString::number(number, 'g', 4).toStdString();
    const bool showsAsZero = std::abs(number) * std::pow(10, decimals) < 0.5;
    return QString::number(showsAsZero ? 0 : number, 'f', decimals).toStdString();
}

} // namespace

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

std::string valueText(const rule::Value& value, std::optional<int> decimals) {
    if (!decimals || std::holds_alternative<bool>(value))
        return rule::displayText(value);
    const auto shown = [&](double number) { return withDecimals(number, *decimals); };
    if (const auto* flat = std::get_if<Vec2>(&value))
        return "(" + shown(flat->x) + ", " + shown(flat->y) + ")";
    if (const auto* deep = std::get_if<Vec3>(&value))
        return "(" + shown(deep->x) + ", " + shown(deep->y) + ", " + shown(deep->z) + ")";
    return shown(std::get<double>(value));
}

} // namespace motionlab
