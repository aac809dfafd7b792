#include "core/sketch/library/surface.h"

namespace motionlab::sketch::library {
namespace {

using drawing::channel;

enum Filter : std::uint8_t { threshold, grey, opaqueFilter, invert, posterize, blur, erode, dilate };

unsigned lightnessOf(Colour colour, bool java) {
    return java ? (77 * channel(colour, 16) + 151 * channel(colour, 8) + 28 * channel(colour, 0)) >> 8
                : (2126 * channel(colour, 16) + 7152 * channel(colour, 8) + 722 * channel(colour, 0) + 5000) /
                      10000;
}

Colour filtered(Colour colour, int filter, double amount, bool java) {
    const Colour alpha = colour & drawing::opaque;
    const auto levels = static_cast<unsigned>(std::clamp(vm::saturated<int>(amount), 2, 255));
    const auto stepped = [&](int shift) {
        return (channel(colour, shift) * levels >> 8) * 255 / (levels - 1) << shift;
    };
    const unsigned brightest = std::max({channel(colour, 16), channel(colour, 8), channel(colour, 0)});
    switch (filter) {
    case threshold:
        return alpha |
               ((java ? brightest : lightnessOf(colour, false)) < std::floor(amount * 255) ? 0 : 0xFF'FFFF);
    case grey: return alpha | lightnessOf(colour, java) * 0x01'0101;
    case opaqueFilter: return colour | drawing::opaque;
    case invert: return colour ^ 0xFF'FFFF;
    default: return alpha | stepped(16) | stepped(8) | stepped(0);
    }
}

// Blurs the rows, and writes them as columns. A neighbour counts by the square of how far within reach it is.
Bitmap blurredAndTurned(const Bitmap& from, int reach) {
    Bitmap to{from.height, from.width, from.pixels};
    for (int y = 0; y < from.height; ++y) {
        for (int x = 0; x < from.width; ++x) {
            std::array<std::uint64_t, 4> sums{};
            std::uint64_t total = 0;
            for (int at = std::max(x - reach + 1, 0); at < std::min(x + reach, from.width); ++at) {
                const std::uint64_t nearness = reach - std::abs(at - x);
                total += nearness * nearness;
                for (int part = 0; part < 4; ++part)
                    sums[part] += nearness * nearness * channel(from.pixels[y * from.width + at], 8 * part);
            }
            Colour& out = to.pixels[x * to.width + y] = 0;
            for (int part = 0; part < 4; ++part)
                out |= static_cast<Colour>(sums[part] / total) << 8 * part;
        }
    }
    return to;
}

// Each pixel becomes the lightest or the darkest of itself and its four neighbours.
Bitmap spread(const Bitmap& from, bool lightens) {
    Bitmap to = from;
    for (int y = 0; y < from.height; ++y) {
        for (int x = 0; x < from.width; ++x) {
            Colour& best = to.pixels[y * from.width + x];
            for (const auto& [dx, dy] : {std::pair(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
                const Colour other = from.pixels[std::clamp(y + dy, 0, from.height - 1) * from.width +
                                                 std::clamp(x + dx, 0, from.width - 1)];
                if (lightens ? lightnessOf(other, true) > lightnessOf(best, true)
                             : lightnessOf(other, true) < lightnessOf(best, true))
                    best = other;
            }
        }
    }
    return to;
}

void filter(const Call& c) {
    static const Choices filters("THRESHOLD GRAY OPAQUE INVERT POSTERIZE BLUR ERODE DILATE");
    const bool java = worldOf(c).isJava();
    const int kind = filters.of(c, 0);
    const double amount = c[1].isNumber()        ? c.number(1)
                          : kind == threshold    ? 0.5
                          : kind == blur && java ? 1
                                                 : 4;
    const int reach =
        std::clamp(vm::saturated<int>(amount * (java || surfaceIn(c, c.self) ? 3.5 : 1.6)), 1, 248);
    c.vm.charge(static_cast<std::size_t>(target(c).drawing.width) * target(c).drawing.height *
                (kind == blur ? 8 * reach : 10));
    if (kind < 0 || !worldOf(c).keepsPictures)
        return;
    Bitmap bitmap = *bitmapOf(c, c.self);
    if (kind >= blur)
        bitmap = kind == blur ? blurredAndTurned(blurredAndTurned(bitmap, reach), reach)
                              : spread(bitmap, kind == dilate);
    else
        for (Colour& pixel : bitmap.pixels)
            pixel = drawing::premultiplied(filtered(drawing::unpremultiplied(pixel), kind, amount, java));
    setBitmap(c, c.self, std::move(bitmap));
}

// Both from 0 to 1.
double blended(drawing::Blend mode, double under, double over) {
    using enum drawing::Blend;
    const auto lit = [](double base, double light) {
        return light < 0.5 ? 2 * base * light : 1 - 2 * (1 - base) * (1 - light);
    };
    switch (mode) {
    case Add: return under + over;
    case Subtract: return under - over;
    case Lightest: return std::max(under, over);
    case Darkest: return std::min(under, over);
    case Difference: return std::abs(under - over);
    case Exclusion: return under + over - 2 * under * over;
    case Multiply: return under * over;
    case Screen: return under + over - under * over;
    case Overlay: return lit(over, under);
    case HardLight: return lit(under, over);
    case SoftLight: return under * (under + 2 * over * (1 - under));
    case Dodge: return under / (256.0 / 255 - over);
    case Burn: return 1 - (1 - under) / (over + 1.0 / 255);
    default: return over;
    }
}

std::int32_t blendColour(const Call& c) {
    const Colour under = vm::lowBits(c.number(0));
    const Colour over = vm::lowBits(c.number(1));
    const auto mode = static_cast<drawing::Blend>(std::max(blendModes().of(c, 2), 0));
    Colour result = std::min((under >> 24) + (over >> 24), 255U) << 24;
    for (const int shift : {0, 8, 16}) {
        const double base = channel(under, shift);
        const double mixed = 255 * blended(mode, base / 255, channel(over, shift) / 255.0);
        result |= Colour{vm::bytes::clamped(base + (mixed - base) * (over >> 24) / 255)} << shift;
    }
    return static_cast<std::int32_t>(mode == drawing::Blend::Replace ? over : result);
}

} // namespace

Entries filterNatives() {
    return {{"filter", [](const Call& c) { filter(c); }},
            {"PGraphics#blendColor", [](const Call& c) { return blendColour(c); }}};
}

} // namespace motionlab::sketch::library
