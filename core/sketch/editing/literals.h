#pragma once

#include "core/syntax/dialect.h"

#include <optional>
#include <string>
#include <vector>

// The numbers and colours that stand in a sketch's text.
namespace motionlab::sketch {

struct Literal {
    // A colour is three numbers, one for a grey, Processing's #RRGGBB, or a text.
    enum class Kind : std::uint8_t { Number, Channels, Grey, Hex, Text };

    Kind kind = Kind::Number;
    // In bytes, with a number's minus.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::vector<double> values;
    // The least change that suits a number.
    double step = 1;
    // What it is for, as far as the text tells: "gravity", or "ellipse 3" for a third argument.
    std::string label;

    [[nodiscard]] bool isColour() const { return kind != Kind::Number; }
};

// In the order of their starts. A colour comes before the numbers in it.
std::vector<Literal> literalsIn(std::string_view text, Dialect dialect);
// With as many decimals as the step has. In Java, a float stays a float.
std::string withNumber(std::string text, const Literal& number, double value, double step);

// A literal by its place among the numbers, or among the colours.
struct LiteralPlace {
    bool isColour = false;
    int index = 0;

    bool operator==(const LiteralPlace&) const = default;
};

const Literal* literalAt(const std::vector<Literal>& literals, LiteralPlace place);
LiteralPlace placeOf(const std::vector<Literal>& literals, const Literal& literal);
// Where it is after an edit, if it is still there.
std::optional<LiteralPlace> movedPlace(LiteralPlace place, std::string_view before, std::string_view after,
                                       Dialect dialect);

// What the first colorMode() in the text asks for.
struct ColourMode {
    enum class Space : std::uint8_t { Rgb, Hsb, Hsl };

    Space space = Space::Rgb;
    std::vector<double> ranges{255, 255, 255};
};

ColourMode colourModeIn(std::string_view text, Dialect dialect);

} // namespace motionlab::sketch
