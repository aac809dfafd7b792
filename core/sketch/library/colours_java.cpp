#include "core/sketch/library/hues.h"
#include "core/sketch/library/surface.h"

// Processing's colours, which are ints.
namespace motionlab::sketch::library {
namespace {

Colour colourArgument(const Call& c, int index) {
    return vm::lowBits(c.number(index));
}

Colour packed(float red, float green, float blue, float alpha) {
    const auto level = [](float share) {
        return static_cast<Colour>(vm::saturated<std::uint8_t>(255 * share));
    };
    return level(alpha) << 24 | level(red) << 16 | level(green) << 8 | level(blue);
}

std::array<float, 3> hsbOf(Colour colour) {
    const auto part = [&](int shift) { return static_cast<float>(drawing::channel(colour, shift)); };
    const auto [hue, saturation, brightness] = hsbOfRgb(part(16), part(8), part(0));
    return {hue, saturation, brightness / 255};
}

float levelOf(const Call& c, int part) {
    const float range = target(c).style.colourRange[part];
    const auto level =
        static_cast<float>(drawing::channel(colourArgument(c, 0), part == 3 ? 24 : 16 - 8 * part));
    return range == 255 ? level : level / 255 * range;
}

float hsbPart(const Call& c, int part) {
    return hsbOf(colourArgument(c, 0))[part] * target(c).style.colourRange[part];
}

std::int32_t lerpColour(const Call& c) {
    static const Choices spaces("RGB HSB");
    const float amount = std::clamp(c.single(2), 0.0F, 1.0F);
    const auto between = [&](float from, float to) { return from + (to - from) * amount; };
    const auto level = [](float exact) {
        return static_cast<Colour>(vm::saturated<std::uint8_t>(exact + 0.5F));
    };
    Colour result = 0;
    for (const int shift : {0, 8, 16, 24})
        result |= level(between(static_cast<float>(drawing::channel(colourArgument(c, 0), shift)),
                                static_cast<float>(drawing::channel(colourArgument(c, 1), shift))))
                  << shift;
    if (spaces.find(c, 3).value_or(static_cast<int>(target(c).style.colourSpace)) == 1) {
        const std::array from = hsbOf(colourArgument(c, 0));
        const std::array to = hsbOf(colourArgument(c, 1));
        const auto [red, green, blue] =
            rgbOfHsb(between(from[0], to[0]), between(from[1], to[1]), between(from[2], to[2]));
        result =
            (result & drawing::opaque) | level(255 * red) << 16 | level(255 * green) << 8 | level(255 * blue);
    }
    return static_cast<std::int32_t>(result);
}

} // namespace

// An int that is no grey level is a whole colour.
Colour javaColour(const Call& c, const Surface& surface) {
    const std::array<float, 4>& range = surface.style.colourRange;
    const auto share = [&](int index, int part) {
        return std::max(std::min(c.single(index), range[part]), 0.0F) / range[part];
    };
    const float alpha = c.count() % 2 == 0 ? share(c.count() - 1, 3) : 1;
    if (c[0].is(Kind::Int) && (c[0].low() >> 24 != 0 || c.single(0) > range[0]))
        return static_cast<Colour>(vm::saturated<std::uint8_t>(static_cast<float>(c[0].low() >> 24) * alpha))
                   << 24 |
               (c[0].low() & 0xFF'FFFF);
    if (c.count() < 3)
        return packed(share(0, 0), share(0, 0), share(0, 0), alpha);
    const auto [red, green, blue] = surface.style.colourSpace == ColourSpace::Rgb
                                        ? std::array{share(0, 0), share(1, 1), share(2, 2)}
                                        : rgbOfHsb(share(0, 0), share(1, 1), share(2, 2));
    return packed(red, green, blue, alpha);
}

Entries javaColourNatives() {
    return {
        {"color", [](const Call& c) { return static_cast<std::int32_t>(javaColour(c, target(c))); }},
        {"red", [](const Call& c) { return levelOf(c, 0); }},
        {"green", [](const Call& c) { return levelOf(c, 1); }},
        {"blue", [](const Call& c) { return levelOf(c, 2); }},
        {"alpha", [](const Call& c) { return levelOf(c, 3); }},
        {"hue", [](const Call& c) { return hsbPart(c, 0); }},
        {"saturation", [](const Call& c) { return hsbPart(c, 1); }},
        {"brightness", [](const Call& c) { return hsbPart(c, 2); }},
        {"$namedColour",
         [](const Call& c) {
             return static_cast<std::int32_t>(
                 worldOf(c).platform->namedColour(vm::text::toUtf8(c.text(0))).value_or(drawing::opaque));
         }},
        {"lerpColor", [](const Call& c) { return lerpColour(c); }},
    };
}

} // namespace motionlab::sketch::library
