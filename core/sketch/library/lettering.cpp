#include "core/sketch/library/surface.h"

namespace motionlab::sketch::library {
namespace {

using Lines = std::vector<std::u16string>;

double widthOf(const Call& c, const std::u16string& letters) {
    c.vm.charge(5000 + 300 * letters.size());
    return worldOf(c).platform->widthOf({letters, target(c).style.font});
}

drawing::FontMetrics metricsOf(const Call& c) {
    const drawing::Font& font = target(c).style.font;
    // Processing measures its own font at 12 pixels, in whole ones.
    return font.family.empty() && font.isJavas
               ? drawing::FontMetrics{.tallest = font.size * 9 / 12, .deepest = font.size * 2 / 12}
               : worldOf(c).platform->metricsOf(font);
}

// What textAscent() and textDescent() give.
std::array<double, 2> extentOf(const Call& c) {
    const drawing::FontMetrics metrics = metricsOf(c);
    return worldOf(c).isJava() ? std::array<double, 2>{static_cast<float>(metrics.tallest),
                                                       static_cast<float>(metrics.deepest)}
                               : std::array{std::round(metrics.ascent), std::round(metrics.descent)};
}

double leadingOf(const Call& c) {
    const Style& style = target(c).style;
    if (style.leading || !worldOf(c).isJava())
        return style.leading.value_or(1.25 * style.font.size);
    return 1.275 * (extentOf(c)[0] + extentOf(c)[1]);
}

Lines linesOf(const std::u16string& letters) {
    Lines lines(1);
    for (const char16_t letter : letters) {
        if (letter == '\n')
            lines.emplace_back();
        else
            lines.back() += letter == '\t' ? std::u16string(u"  ") : std::u16string(1, letter);
    }
    return lines;
}

// Processing breaks a word that is too long for a line, and p5 lets it stick out.
Lines wrapped(const Call& c, const Lines& paragraphs, double width) {
    const bool java = worldOf(c).isJava();
    Lines lines;
    for (std::u16string rest : paragraphs) {
        do {
            std::size_t end = 0;
            for (std::size_t next = 0; end < rest.size(); end = next) {
                next =
                    target(c).style.wrapsLetters ? end + 1 : std::min(rest.find(' ', end + 1), rest.size());
                if (widthOf(c, rest.substr(0, next) + (java || target(c).style.wrapsLetters ? u"" : u" ")) <=
                    width)
                    continue;
                if (end == 0)
                    for (end = java ? 1 : next; end < next && widthOf(c, rest.substr(0, end + 1)) <= width;)
                        ++end;
                break;
            }
            lines.push_back(rest.substr(0, end));
            rest.erase(0, rest.find_first_not_of(' ', end));
        } while (!rest.empty());
    }
    return lines;
}

// How far the baseline lies below the y that is given.
double dropOf(const Call& c, Baseline baseline) {
    if (baseline == Baseline::Alphabetic)
        return 0;
    const drawing::Font& font = target(c).style.font;
    const drawing::FontMetrics metrics = metricsOf(c);
    const auto drop = [&](double up, double down, double middle) {
        return baseline == Baseline::Top ? up : baseline == Baseline::Bottom ? -down : middle;
    };
    if (worldOf(c).isJava())
        return drop(metrics.tallest, metrics.deepest, metrics.tallest / 2);
    // p5 places the letters of a font's file itself, and leaves others to the browser.
    if (worldOf(c).loadedFonts.contains(font.family))
        return drop(metrics.ascent, metrics.descent, metrics.ascent / 2);
    return drop(metrics.emTop, font.size - metrics.emTop, metrics.emTop - font.size / 2);
}

// Processing shows a float with three decimals, and a space where a minus could be.
std::u16string shownText(const Call& c) {
    if (!c[0].is(Kind::Float) && !c[0].is(Kind::Long))
        return c.text(0);
    const double number = c[0].is(Kind::Long) ? static_cast<float>(longOf(c, c[0])) : vm::unboxed(c[0]);
    return vm::text::fromUtf8((number < 0 ? "" : " ") + fixedText(number, 3, true));
}

void drawText(const Call& c) {
    const bool java = worldOf(c).isJava();
    Surface& surface = target(c);
    const Style& style = surface.style;
    if (java && c[0].isNothing())
        refuseValue(c[0]);
    if (!c.has(0) || !worldOf(c).keepsPictures)
        return;
    Lines lines = linesOf(shownText(c));
    double x = c.number(1);
    double y = c.number(2);
    Baseline baseline = style.baseline;
    const double leading = lines.size() > 1 || c.has(3) ? leadingOf(c) : 0;
    if (c.has(3)) {
        const Box box = anchored(java || style.rectMode == Anchor::Centre ? style.rectMode : Anchor::Corner,
                                 x, y, c.number(3), c.number(4, 0));
        lines = wrapped(c, lines, box.width);
        x = box.x + style.alignment * box.width;
        baseline = baseline == Baseline::Alphabetic ? Baseline::Top : baseline;
        if (c.has(4)) {
            const auto [ascent, descent] = extentOf(c);
            const double fitting = java ? 1 + std::floor((box.height - ascent - descent) / leading)
                                        : std::ceil((box.height - ascent) / leading);
            lines.resize(std::min(lines.size(), vm::saturated<std::size_t>(fitting)));
            y = box.y + (baseline == Baseline::Top      ? 0
                         : baseline == Baseline::Middle ? box.height / 2
                                                        : box.height);
        }
    }
    const double tall = leading * (static_cast<double>(lines.size()) - 1);
    y += dropOf(c, baseline) - (baseline == Baseline::Middle   ? tall / 2
                                : baseline == Baseline::Bottom ? tall
                                                               : 0);
    drawing::Paint paint = paintOf(surface);
    paint.fill = java                                              ? style.paint.fill
                 : style.fillIsSet || !style.fills || style.eraser ? paint.fill
                                                                   : drawing::opaque;
    paint.stroke = java || !style.strokeIsSet ? 0 : paint.stroke;
    // A browser puts level text on a whole row of pixels.
    const drawing::Matrix& m = surface.matrix;
    const bool isLevel = m.b == 0 && m.d == 1 && !worldOf(c).loadedFonts.contains(style.font.family);
    for (std::u16string& line : lines) {
        const double left = x - (style.alignment == 0 ? 0 : style.alignment * widthOf(c, line));
        const double guessedWidth = style.font.size * static_cast<double>(line.size());
        c.vm.charge(8000 + 1500 * line.size());
        surface.bulk += sizeof(drawing::Lettering) + 2 * line.size();
        surface.drawing.letterings.push_back({std::move(line), style.font});
        draw(c, surface,
             {Figure::Text, java ? std::trunc(left + 0.5) : left,
              java      ? std::trunc(y + 0.5)
              : isLevel ? rounded(y + m.f) - m.f
                        : y,
              guessedWidth, style.font.size, static_cast<int>(surface.drawing.letterings.size()) - 1, 0,
              paint});
        y += leading;
    }
}

Value setSize(const Call& c, int index) {
    constexpr double largest = 10'000;
    Style& style = target(c).style;
    if (!c.has(index))
        return style.font.size;
    if (c.number(index) > 0)
        style.font.size = std::min(c.number(index), largest);
    if (worldOf(c).isJava())
        style.leading.reset();
    return c.self;
}

// A family's name in p5, and otherwise an object with the family first and the size second.
Value setFont(const Call& c) {
    drawing::Font& font = target(c).style.font;
    if (!c.has(0))
        return valueOf(c, font.family);
    if (!worldOf(c).isJava()) {
        font.family = vm::text::toUtf8(c.text(0));
        return c.has(1) ? setSize(c, 1) : c.self;
    }
    if (c.vm.heap.sizeOf(expect(c[0], Kind::Record)) != 2)
        refuseValue(c[0]);
    const std::array<Value, 2> cells{c.vm.heap[c[0]][0], c.vm.heap[c[0]][1]};
    font.family = vm::text::toUtf8(vm::toLetters(c.vm, cells[0]));
    return c.has(1) ? setSize(c, 1) : setSize({c.vm, c.self, cells}, 1);
}

} // namespace

Entries letteringNatives() {
    static const Choices across("LEFT CENTER RIGHT");
    static const Choices upright("BASELINE TOP CENTER BOTTOM");
    static const Choices styles("NORMAL BOLD ITALIC BOLDITALIC");
    static const Choices wraps("WORD CHAR");
    return {
        {"text", [](const Call& c) { drawText(c); }},
        {"textSize", [](const Call& c) { return setSize(c, 0); }},
        {"textFont", [](const Call& c) { return setFont(c); }},
        {"textLeading",
         [](const Call& c) {
             return c.has(0) ? (target(c).style.leading = c.number(0), c.self) : leadingOf(c);
         }},
        {"textAlign",
         [](const Call& c) {
             Style& style = target(c).style;
             style.alignment = std::max(across.of(c, 0), 0) / 2.0;
             if (c.has(1) || worldOf(c).isJava())
                 style.baseline = static_cast<Baseline>(c.has(1) ? std::max(upright.of(c, 1), 0) : 0);
         }},
        {"textStyle",
         [](const Call& c) {
             drawing::Font& font = target(c).style.font;
             if (const int style = c.has(0) ? styles.of(c, 0) : -1; style >= 0)
                 font = {font.family, font.size, style % 2 == 1, style >= 2, false};
             return styles.valueAt(c, (font.bold ? 1 : 0) + (font.italic ? 2 : 0));
         }},
        {"textWrap", [](const Call& c) { target(c).style.wrapsLetters = wraps.of(c, 0) == 1; }},
        {"textWidth",
         [](const Call& c) {
             double widest = 0;
             for (const std::u16string& line : linesOf(c.text(0)))
                 widest = std::max(widest, widthOf(c, line));
             return worldOf(c).isJava() ? static_cast<float>(widest) : widest;
         }},
        {"textAscent", [](const Call& c) { return extentOf(c)[0]; }},
        {"textDescent", [](const Call& c) { return extentOf(c)[1]; }},
        {"$loadFont",
         [](const Call& c) {
             c.vm.charge(1'000'000);
             return *worldOf(c)
                         .loadedFonts
                         .insert(orSlip(worldOf(c).platform->loadFont(vm::text::toUtf8(c.text(0)))))
                         .first;
         }},
    };
}

} // namespace motionlab::sketch::library
