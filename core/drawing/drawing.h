#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

// What a sketch has drawn, as plain data. `ui/paint` paints it.
namespace motionlab::drawing {

// 0xAARRGGBB
using Colour = std::uint32_t;

constexpr Colour opaque = 0xFF00'0000;
constexpr Colour white = 0xFFFF'FFFF;

// Row by row. Each pixel's red, green and blue are multiplied by its alpha already.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;
};

// x' = a x + c y + e, and y' = b x + d y + f
struct Matrix {
    double a = 1;
    double b = 0;
    double c = 0;
    double d = 1;
    double e = 0;
    double f = 0;

    // `other` acts first.
    Matrix operator*(const Matrix& other) const {
        return {a * other.a + c * other.b, b * other.a + d * other.b,     a * other.c + c * other.d,
                b * other.c + d * other.d, a * other.e + c * other.f + e, b * other.e + d * other.f + f};
    }
    bool operator==(const Matrix&) const = default;
};

enum class Cap : std::uint8_t { Round, Flat, Square };
enum class Join : std::uint8_t { Mitre, Bevel, Round };
enum class Blend : std::uint8_t {
    Over,
    Replace,
    Add,
    Subtract,
    Lightest,
    Darkest,
    Difference,
    Exclusion,
    Multiply,
    Screen,
    Overlay,
    HardLight,
    SoftLight,
    Dodge,
    Burn,
    Remove
};

// A colour with no alpha paints nothing.
struct Paint {
    Colour fill = white;
    Colour stroke = opaque;
    float weight = 1;
    Cap cap = Cap::Round;
    Join join = Join::Mitre;
    Blend blend = Blend::Over;
    bool smooth = true;

    bool operator==(const Paint&) const = default;
};

// A curve is three steps: two control points and its end.
struct PathStep {
    enum class Kind : std::uint8_t { Move, Line, Curve, Close };

    Kind kind = Kind::Move;
    double x = 0;
    double y = 0;

    bool operator==(const PathStep&) const = default;
};

struct Font {
    // Empty for the one that Processing starts with.
    std::string family;
    double size = 12;
    bool bold = false;
    bool italic = false;
    // Java and a browser take different ones in place of a family that is missing.
    bool isJavas = false;

    auto operator<=>(const Font&) const = default; // NOLINT(modernize-use-nullptr): it compares with 0.
};

struct Lettering {
    std::u16string letters;
    Font font;

    bool operator==(const Lettering&) const = default;
};

// A part of an image, in its pixels.
struct Cutting {
    std::shared_ptr<const Bitmap> bitmap;
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

enum class Figure : std::uint8_t {
    Ellipse, // in the box
    Rect,
    Line,  // from the box's corner across it
    Point, // at its corner
    Path,  // `count` steps from `first`
    Text,  // lettering `first`, on a baseline from the box's corner
    Image, // cutting `first`, stretched over the box and tinted with the fill
    Clip,  // what follows shows only in the box
    Unclip
};

struct Command {
    Figure figure = Figure::Rect;
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    int first = 0;
    int count = 0;
    Paint paint;
    Matrix transform;
    // Of the sketch's code.
    int line = 0;
};

// Pixels, and what has been drawn over them since.
struct Drawing {
    int width = 0;
    int height = 0;
    // Java moves the points of an outline to the middles of their pixels.
    bool snapsStrokes = false;
    // Null is transparent.
    std::shared_ptr<const Bitmap> base;
    std::vector<Command> commands;
    std::vector<PathStep> steps;
    std::vector<Lettering> letterings;
    std::vector<Cutting> cuttings;
};

constexpr unsigned channel(Colour colour, int shift) {
    return colour >> shift & 0xFF;
}

constexpr Colour premultiplied(Colour colour) {
    const auto part = [&](int shift) {
        return (channel(colour, shift) * (colour >> 24) + 127) / 255 << shift;
    };
    return colour >= opaque ? colour : (colour & opaque) | part(16) | part(8) | part(0);
}

constexpr Colour unpremultiplied(Colour colour) {
    const unsigned alpha = colour >> 24;
    const auto part = [&](int shift) {
        return channel(colour, shift) >= alpha ? 255U << shift
                                               : (channel(colour, shift) * 255 + alpha / 2) / alpha << shift;
    };
    return alpha == 255 ? colour : alpha == 0 ? 0 : (colour & opaque) | part(16) | part(8) | part(0);
}

} // namespace motionlab::drawing
