#include "core/sketch/library/hues.h"
#include "core/sketch/library/surface.h"
#include "core/text/strings.h"

#include <charconv>

// p5.Color, and the colours of CSS that p5 reads.
namespace motionlab::sketch::library {
namespace {

// From 0 to 1: red, green, blue and alpha, unless said otherwise.
using Shares = std::array<double, 4>;

struct Tone {
    Shares shares{};
    // In which it was made.
    ColourSpace space = ColourSpace::Rgb;
};

// A p5.Color has these in cells that its shape knows nothing of.
constexpr int firstShare = vm::Shapes::firstProperty;
constexpr int spaceCell = firstShare + 4;

bool isTone(const Call& c, Value value) {
    return value.is(Kind::Object) &&
           c.vm.heap[value][vm::Shapes::prototypeCell] == c.vm.slots[slot::colourPrototype] &&
           c.vm.heap.sizeOf(value) == spaceCell + 1;
}

Shares toRgb(ColourSpace space, Shares parts) {
    if (space == ColourSpace::Rgb)
        return parts;
    if (space == ColourSpace::Hsl) {
        const double brightness = parts[2] + parts[1] * std::min(parts[2], 1 - parts[2]);
        parts = {parts[0], brightness == 0 ? 0 : 2 * (1 - parts[2] / brightness), brightness, parts[3]};
    }
    const auto [red, green, blue] = rgbOfHsb(parts[0], parts[1], parts[2]);
    return {red, green, blue, parts[3]};
}

Shares fromRgb(ColourSpace space, const Shares& rgb) {
    const auto [hue, saturation, brightness] = hsbOfRgb(rgb[0], rgb[1], rgb[2]);
    const double twice = brightness + std::min({rgb[0], rgb[1], rgb[2]});
    if (space == ColourSpace::Hsl)
        return {hue, saturation == 0 ? 0 : saturation * brightness / std::min(twice, 2 - twice), twice / 2,
                rgb[3]};
    return space == ColourSpace::Rgb ? rgb : Shares{hue, saturation, brightness, rgb[3]};
}

std::optional<Shares> hexShares(std::string_view digits) {
    const std::size_t width = digits.size() > 4 ? 2 : 1;
    if (digits.size() / width < 3 || digits.size() > 8 || digits.size() % width != 0 ||
        digits.find_first_not_of("0123456789abcdef") != std::string_view::npos)
        return std::nullopt;
    Shares shares{1, 1, 1, 1};
    for (std::size_t i = 0; i < digits.size() / width; ++i) {
        int level = 0;
        std::from_chars(&digits[i * width], digits.data() + (i + 1) * width, level, 16);
        shares[i] = level / (width == 1 ? 15.0 : 255.0);
    }
    return shares;
}

// As in "rgba(255, 0, 0, 0.5)" and "hsl(120, 50%, 50%)".
std::optional<Shares> listedShares(std::string_view css) {
    const std::size_t bracket = css.find('(');
    const std::vector<std::string> parts = words(css.substr(bracket + 1, css.size() - bracket - 2));
    const auto space = css.starts_with("rgb")   ? ColourSpace::Rgb
                       : css.starts_with("hsb") ? ColourSpace::Hsb
                                                : ColourSpace::Hsl;
    if ((space == ColourSpace::Hsl && !css.starts_with("hsl")) || parts.size() != bracket || bracket > 4)
        return std::nullopt;
    Shares shares{1, 1, 1, 1};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const double number = vm::leadingNumber(vm::text::fromUtf8(parts[i])).first;
        const double range = i == 3                      ? 1
                             : parts[i].ends_with('%')   ? 100
                             : space == ColourSpace::Rgb ? 255
                                                         : 360;
        shares[i] = std::clamp(number / range, 0.0, 1.0);
    }
    return toRgb(space, shares);
}

Shares cssShares(const Call& c, Value text) {
    c.vm.charge(300);
    std::string css = vm::text::toUtf8(vm::withoutSpace(vm::text::view(c.vm.heap, text)).substr(0, 100));
    std::ranges::transform(css, css.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 0x20) : letter;
    });
    std::optional<Shares> shares;
    if (css.starts_with('#'))
        shares = hexShares(std::string_view(css).substr(1));
    else if (css.ends_with(')') && css.find('(') != std::string::npos)
        shares = listedShares(css);
    else if (const std::optional<Colour> named = worldOf(c).platform->namedColour(css))
        shares = {drawing::channel(*named, 16) / 255.0, drawing::channel(*named, 8) / 255.0,
                  drawing::channel(*named, 0) / 255.0, 1};
    if (!shares)
        note(c,
             {TRANSLATABLE("core",
                           "“%1” is not a colour, so it gives white. Write one such as 'red' or '#ff8800'."),
              {css}});
    return shares.value_or(Shares{1, 1, 1, 1});
}

Tone toneOf(const Call& c, std::span<const Value> given, const Surface& surface) {
    const Value first = given.empty() ? undefined : given[0];
    if (isTone(c, first)) {
        const Value* cells = c.vm.heap[first];
        const auto share = [&](int i) {
            return cells[firstShare + i].isNumber() ? cells[firstShare + i].number() : 0;
        };
        return {{share(0), share(1), share(2), share(3)},
                static_cast<ColourSpace>(vm::lowBits(cells[spaceCell].number()) % 3)};
    }
    std::vector<Value> items;
    if (first.is(Kind::List))
        given = items = vm::list::copyOf(c.vm.heap, first);
    const ColourSpace space = surface.style.colourSpace;
    const Shares& range = surface.colourRanges[static_cast<int>(space)];
    const Call parts{c.vm, undefined, given};
    const auto share = [&](int index, int part) {
        return std::clamp(parts.number(index) / range[part], 0.0, 1.0);
    };
    if (given.size() >= 3)
        return {toRgb(space, {share(0, 0), share(1, 1), share(2, 2), parts[3].isNumber() ? share(3, 3) : 1}),
                space};
    if (given.size() == 1 && given[0].is(Kind::Text))
        return {cssShares(c, given[0]), space};
    if (!parts[0].isNumber())
        slip(TRANSLATABLE(
            "core",
            "A colour is needed here: one to four numbers, a name such as 'red', or what color() gives."));
    return {{share(0, 2), share(0, 2), share(0, 2), parts[1].isNumber() ? share(1, 3) : 1}, space};
}

Value newTone(const Call& c, const Tone& tone) {
    const Shares& s = tone.shares;
    return c.vm.heap.make(Kind::Object, {c.vm.slots[slot::colourPrototype],
                                         {},
                                         s[0],
                                         s[1],
                                         s[2],
                                         s[3],
                                         Value::whole(static_cast<int>(tone.space))});
}

Tone ownTone(const Call& c) {
    if (!isTone(c, c.self))
        refuseValue(c.self);
    return toneOf(c, {&c.self, 1}, target(c));
}

// hue() and saturation() answer in HSB for a colour that was made so, and otherwise in HSL.
double partOf(const Call& c, std::optional<ColourSpace> wanted, int part) {
    const Tone tone = toneOf(c, c.arguments, target(c));
    const ColourSpace space =
        wanted.value_or(tone.space == ColourSpace::Hsb || part == 3 ? tone.space : ColourSpace::Hsl);
    return fromRgb(space, tone.shares)[part] * target(c).colourRanges[static_cast<int>(space)][part];
}

void setPart(const Call& c, int part) {
    const ColourSpace space = ownTone(c).space;
    const double share = c.number(0) / target(c).colourRanges[part == 3 ? static_cast<int>(space) : 0][part];
    c.vm.heap[c.self][firstShare + part] = share;
}

Value lerpTone(const Call& c) {
    const ColourSpace space = target(c).style.colourSpace;
    std::array<Shares, 2> ends{};
    for (int i = 0; i < 2; ++i) {
        const Value given = c[i];
        ends[i] = fromRgb(space, toneOf(c, {&given, 1}, target(c)).shares);
        for (double& share : ends[i])
            share = space == ColourSpace::Rgb ? rounded(share * 255) / 255 : share;
    }
    // A hue goes the short way round.
    if (space != ColourSpace::Rgb && std::abs(ends[0][0] - ends[1][0]) > 0.5)
        ends[ends[0][0] > ends[1][0] ? 1 : 0][0] += 1;
    Shares between{};
    for (int part = 0; part < 4; ++part)
        between[part] = std::clamp(c.number(2), 0.0, 1.0) * (ends[1][part] - ends[0][part]) + ends[0][part];
    between[0] -= space != ColourSpace::Rgb && between[0] >= 1 ? 1 : 0;
    return newTone(c, {toRgb(space, between), space});
}

std::vector<Value> sharesTimes(const Call& c, double scale) {
    std::vector<Value> parts;
    for (const double share : ownTone(c).shares)
        parts.emplace_back(scale == 1 ? share : rounded(share * scale));
    return parts;
}

} // namespace

std::optional<Colour> scriptColour(const Call& c, const Surface& surface) {
    const Shares s = toneOf(c, c.arguments, surface).shares;
    const auto level = [](double share) { return Colour{vm::saturated<std::uint8_t>(share * 255 + 0.5)}; };
    if (std::isnan(s[0] + s[1] + s[2] + s[3]))
        return std::nullopt;
    return level(s[3]) << 24 | level(s[0]) << 16 | level(s[1]) << 8 | level(s[2]);
}

Entries scriptColourNatives() {
    return {
        {"color",
         [](const Call& c) {
             return isTone(c, c[0]) ? c[0] : newTone(c, toneOf(c, c.arguments, target(c)));
         }},
        {"red", [](const Call& c) { return partOf(c, ColourSpace::Rgb, 0); }},
        {"green", [](const Call& c) { return partOf(c, ColourSpace::Rgb, 1); }},
        {"blue", [](const Call& c) { return partOf(c, ColourSpace::Rgb, 2); }},
        {"alpha", [](const Call& c) { return partOf(c, std::nullopt, 3); }},
        {"hue", [](const Call& c) { return partOf(c, std::nullopt, 0); }},
        {"saturation", [](const Call& c) { return partOf(c, std::nullopt, 1); }},
        {"brightness", [](const Call& c) { return partOf(c, ColourSpace::Hsb, 2); }},
        {"lightness", [](const Call& c) { return partOf(c, ColourSpace::Hsl, 2); }},
        {"lerpColor", [](const Call& c) { return lerpTone(c); }},
        {"$Color#setRed", [](const Call& c) { setPart(c, 0); }},
        {"$Color#setGreen", [](const Call& c) { setPart(c, 1); }},
        {"$Color#setBlue", [](const Call& c) { setPart(c, 2); }},
        {"$Color#setAlpha", [](const Call& c) { setPart(c, 3); }},
        {"$Color#get levels", [](const Call& c) { return sharesTimes(c, 255); }},
        {"$Color#get _array", [](const Call& c) { return sharesTimes(c, 1); }},
    };
}

} // namespace motionlab::sketch::library
