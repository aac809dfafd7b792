#include "core/sim/export/helpers.h"

#include "core/rule/code.h"
#include "core/text/strings.h"

namespace motionlab::exporting {

namespace {

struct HelperText {
    std::string_view file;
    std::string_view text;
};

constexpr HelperText helperTexts[]{
#include "helper_texts.inc"
};

std::string_view helperText(std::string_view file) {
    return std::ranges::find(helperTexts, file, &HelperText::file)->text;
}

std::string replaced(std::string text, std::string_view word, std::string_view by) {
    for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + by.size()))
        text.replace(at, word.size(), by);
    return text;
}

bool uses(const std::string& text, std::string_view name, bool asCall) {
    bool inComment = false;
    const std::vector<syntax::Token> tokens = syntax::splitTokens(text, inComment);
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i)
        if (tokens[i].is(name) && tokens[i + 1].is("(") == asCall && (i == 0 || !tokens[i - 1].is(".")))
            return true;
    return false;
}

// A call for each segment, which is easy to add to. Its function goes with the other helpers.
std::string linesText(const Lines& lines, const std::string& list, bool mayCall, std::string& functions) {
    std::string text;
    for (const Line& line : lines) {
        if (mayCall && line.kind == Line().kind)
            text += fillIn("addLine(%1, %2, %3, %4);\n",
                           {rule::sourceText(line.a.x), rule::sourceText(line.a.y),
                            rule::sourceText(line.b.x), rule::sourceText(line.b.y)});
        else
            text += fillIn("%1.push({a: %2, b: %3, kind: %4});\n",
                           {list, rule::sourceText(line.a), rule::sourceText(line.b),
                            std::to_string(static_cast<int>(line.kind))});
    }
    if (uses(text, "addLine", true))
        functions.insert(0, "\nfunction addLine(x1, y1, x2, y2) {\n  " + list +
                                ".push({a: vec(x1, y1), b: vec(x2, y2), kind: 0});\n}\n");
    return text;
}

} // namespace

Helpers helpersFor(const std::string& text, const rule::Program& program, const Lines& lines, bool java) {
    const bool hasMasses = std::ranges::any_of(program.declarations, [](const rule::Declaration& each) {
        return std::ranges::count(each.fields, "mass", &rule::Field::name) > 0;
    });
    std::string all(helperText("built_ins.js"));
    // A float is too coarse for the gap that a double leaves.
    all = replaced(all, "TOUCHING", java ? "0.01" : "1e-6");
    all = replaced(all, "ROUNDING", java ? "1e-5" : "1e-12");
    all = replaced(all, "MASS", hasMasses ? "ball.mass" : "1");
    // The sides come after the collisions, if there are any.
    all =
        replaced(all, "    SIDES\n", uses(text, "collideAll", true) ? "" : "    keepInside(ball, bounce);\n");
    Helpers helpers;
    // Each calls only those below it.
    for (std::size_t start = all.find("\nfunction "); start != std::string::npos;) {
        const std::size_t end = all.find("\nfunction ", start + 1);
        const std::size_t named = all.find(' ', start) + 1;
        const std::string name = all.substr(named, all.find('(', named) - named);
        const bool isNeeded = uses(text + helpers.after, name, true) ||
                              (name == "addWalls" && hasWord(helpers.after, "allWalls"));
        if (isNeeded && !program.code->syntax.function(name))
            helpers.after += all.substr(start, end - start);
        start = end;
    }
    const auto needs = [&](const char* name) {
        return uses(text + helpers.after, name, false) && !program.find(name);
    };
    const std::string first = needs("lines") ? "lines" : "walls";
    if (needs("lines") || needs("walls"))
        helpers.before = "const " + first + " = [];\n" +
                         linesText(lines, first, !uses(text, "addLine", true), helpers.after);
    if (needs("lines") && needs("walls"))
        helpers.before += "const walls = lines;\n";
    if (needs("allWalls"))
        helpers.before += "const allWalls = [];\naddWalls();\n";
    return helpers;
}

std::string randomHelper(bool java, std::uint64_t seed) {
    return fillIn(helperText(java ? "random.pde" : "random.js"),
                  {java ? std::to_string(static_cast<std::int64_t>(seed))
                        : std::to_string(seed >> 32) + ", " + std::to_string(seed & 0xFFFF'FFFF)});
}

} // namespace motionlab::exporting
