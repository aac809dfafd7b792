#include "core/sketch/library/surface.h"
#include "core/sketch/parse/limits.h"

// How shapes are painted and placed.
namespace motionlab::sketch::library {
namespace {

using drawing::Matrix;

template <typename Mode>
void choose(const Call& c, const Choices& choices, Mode& mode) {
    if (const int place = choices.of(c, 0); place >= 0)
        mode = static_cast<Mode>(place);
}

void chooseAnchor(const Call& c, Anchor Style::*mode) {
    static const Choices anchors("CORNER CORNERS RADIUS CENTER");
    choose(c, anchors, target(c).style.*mode);
}

// A browser takes no transform that is not finite.
void transform(const Call& c, const Matrix& m) {
    if (worldOf(c).isJava() || std::isfinite(m.a + m.b + m.c + m.d + m.e + m.f))
        target(c).matrix = target(c).matrix * m;
}

// Two numbers, or in p5 a vector or an array.
std::array<double, 2> pairOf(const Call& c, double second) {
    const auto part = [&](int i) {
        return vm::toNumber(c.vm, c[0].is(Kind::List) ? vm::getIndex(c.vm, c[0], Value::whole(i))
                                                      : vm::getField(c.vm, c[0], vm::name::x + i));
    };
    return c[0].is(Kind::Object) || c[0].is(Kind::List) ? std::array{part(0), part(1)}
                                                        : std::array{c.number(0), c.number(1, second)};
}

template <typename T>
void save(std::vector<T>& stack, const T& now) {
    // p5 lets them pile up from frame to frame, and those at the bottom are never reached again.
    if (stack.size() >= limits::pushes)
        stack.erase(stack.begin(), stack.begin() + limits::pushes / 2);
    stack.push_back(now);
}

template <typename T>
void restore(const Call& c, std::vector<T>& stack, T& now) {
    constexpr std::string_view unmatched =
        TRANSLATABLE("core", "This has no push before it to go back to. Each pop needs its own push.");
    if (stack.empty())
        return worldOf(c).isJava() ? slip(unmatched) : note(c, {unmatched});
    now = std::move(stack.back());
    stack.pop_back();
}

void pushMatrix(const Call& c) {
    constexpr std::size_t deepestInProcessing = 32;
    if (worldOf(c).isJava() && target(c).matrices.size() == deepestInProcessing)
        slip(TRANSLATABLE(
            "core", "Processing keeps at most 32 pushes at once. Give each pushMatrix() its popMatrix()."));
    c.vm.charge(60);
    save(target(c).matrices, target(c).matrix);
}

void colourMode(const Call& c) {
    static const Choices spaces("RGB HSB HSL");
    Surface& surface = target(c);
    if (c[0].is(Kind::Text) && !spaces.find(c, 0) && worldOf(c).modern)
        lack("colorMode(" + vm::text::toUtf8(c.text(0)) + ")");
    choose(c, spaces, surface.style.colourSpace);
    for (int i = 0; i < (c.count() == 2 ? 4 : c.count() == 3 ? 0 : std::min(c.count() - 1, 4)); ++i) {
        const double most = c.number(c.count() == 2 ? 1 : i + 1);
        surface.style.colourRange[i] = static_cast<float>(most);
        surface.colourRanges[static_cast<int>(surface.style.colourSpace)][i] = most;
    }
}

void applyMatrix(const Call& c) {
    std::array<double, 6> m{};
    for (int i = 0; i < 6; ++i)
        m[i] =
            c[0].isReference() ? vm::toNumber(c.vm, vm::getIndex(c.vm, c[0], Value::whole(i))) : c.number(i);
    transform(c, worldOf(c).isJava() ? Matrix{m[0], m[3], m[1], m[4], m[2], m[5]}
                                     : Matrix{m[0], m[1], m[2], m[3], m[4], m[5]});
}

} // namespace

const Choices& blendModes() {
    static const Choices modes(
        "BLEND REPLACE ADD SUBTRACT LIGHTEST DARKEST DIFFERENCE EXCLUSION MULTIPLY SCREEN OVERLAY HARD_LIGHT SOFT_LIGHT DODGE BURN REMOVE");
    return modes;
}

Entries styleNatives() {
    static const Choices caps("ROUND SQUARE PROJECT");
    static const Choices joins("MITER BEVEL ROUND");
    return {
        {"fill",
         [](const Call& c) {
             Surface& surface = target(c);
             surface.style.paint.fill = colourOf(c, surface).value_or(surface.style.paint.fill);
             surface.style.fills = surface.style.fillIsSet = true;
         }},
        {"stroke",
         [](const Call& c) {
             Surface& surface = target(c);
             surface.style.paint.stroke = colourOf(c, surface).value_or(surface.style.paint.stroke);
             surface.style.strokes = surface.style.strokeIsSet = true;
         }},
        {"tint",
         [](const Call& c) { target(c).style.tint = colourOf(c, target(c)).value_or(drawing::white); }},
        {"noFill", [](const Call& c) { target(c).style.fills = false; }},
        {"noStroke", [](const Call& c) { target(c).style.strokes = false; }},
        {"noTint", [](const Call& c) { target(c).style.tint = drawing::white; }},
        {"strokeWeight",
         [](const Call& c) {
             if (const double weight = c.number(0, 0); weight >= 0 && weight < 1e9)
                 target(c).style.paint.weight = static_cast<float>(weight);
         }},
        {"strokeCap", [](const Call& c) { choose(c, caps, target(c).style.paint.cap); }},
        {"strokeJoin", [](const Call& c) { choose(c, joins, target(c).style.paint.join); }},
        {"blendMode", [](const Call& c) { choose(c, blendModes(), target(c).style.paint.blend); }},
        {"smooth", [](const Call& c) { target(c).style.paint.smooth = c.number(0, 1) != 0; }},
        {"noSmooth", [](const Call& c) { target(c).style.paint.smooth = false; }},
        {"erase",
         [](const Call& c) {
             target(c).style.eraser = {Colour{vm::bytes::clamped(c.number(0, 255))} << 24,
                                       Colour{vm::bytes::clamped(c.number(1, 255))} << 24};
         }},
        {"noErase", [](const Call& c) { target(c).style.eraser.reset(); }},
        {"colorMode", [](const Call& c) { colourMode(c); }},
        {"rectMode", [](const Call& c) { chooseAnchor(c, &Style::rectMode); }},
        {"ellipseMode", [](const Call& c) { chooseAnchor(c, &Style::ellipseMode); }},
        {"imageMode", [](const Call& c) { chooseAnchor(c, &Style::imageMode); }},

        {"PGraphics#shapeMode", [](const Call& c) { chooseAnchor(c, &Style::shapeMode); }},
        {"translate",
         [](const Call& c) {
             const auto [x, y] = pairOf(c, vm::notANumber);
             transform(c, {.e = x, .f = y});
         }},
        {"scale",
         [](const Call& c) {
             const auto [x, y] = pairOf(c, c[0].isReference() ? 1 : c.number(0));
             transform(c, {.a = x, .d = y});
         }},
        {"rotate",
         [](const Call& c) {
             const double angle = toRadians(c, c.number(0));
             transform(c, {std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)});
         }},
        {"shearX", [](const Call& c) { transform(c, {.c = std::tan(toRadians(c, c.number(0)))}); }},
        {"shearY", [](const Call& c) { transform(c, {.b = std::tan(toRadians(c, c.number(0)))}); }},
        {"applyMatrix", [](const Call& c) { applyMatrix(c); }},
        {"resetMatrix", [](const Call& c) { target(c).matrix = {}; }},
        {"push",
         [](const Call& c) {
             pushMatrix(c);
             save(target(c).styles, target(c).style);
         }},
        {"pop",
         [](const Call& c) {
             Surface& surface = target(c);
             restore(c, surface.matrices, surface.matrix);
             restore(c, surface.styles, surface.style);
         }},
        {"PGraphics#$styleOf",
         [](const Call& c) {
             const Style& s = target(c).style;
             const auto whole = [](auto part) { return Value::whole(static_cast<std::int32_t>(part)); };
             return std::vector<Value>{whole(s.paint.fill),  whole(s.fills),    whole(s.paint.stroke),
                                       whole(s.strokes),     s.paint.weight,    whole(s.rectMode),
                                       whole(s.ellipseMode), whole(s.shapeMode)};
         }},
        {"PGraphics#pushMatrix", [](const Call& c) { pushMatrix(c); }},
        {"PGraphics#popMatrix", [](const Call& c) { restore(c, target(c).matrices, target(c).matrix); }},
        {"PGraphics#pushStyle", [](const Call& c) { save(target(c).styles, target(c).style); }},
        {"PGraphics#popStyle", [](const Call& c) { restore(c, target(c).styles, target(c).style); }},
        {"PGraphics#beginDraw", [](const Call& c) { target(c).matrix = {}; }},
        {"PGraphics#endDraw",
         [](const Call& c) {
             if (worldOf(c).usesPixels)
                 loadPixels(c, c.self);
         }},
        {"PGraphics#screenX",
         [](const Call& c) {
             return static_cast<float>((target(c).matrix * Matrix{.e = c.number(0), .f = c.number(1)}).e);
         }},
        {"PGraphics#screenY",
         [](const Call& c) {
             return static_cast<float>((target(c).matrix * Matrix{.e = c.number(0), .f = c.number(1)}).f);
         }},
    };
}

} // namespace motionlab::sketch::library
