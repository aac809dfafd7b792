#include "core/sim/export/bodies.h"

#include "core/lesson/shape_text.h"
#include "core/lesson/switches.h"
#include "core/sim/export/plain_formulas.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"

namespace motionlab::exporting {

namespace {

constexpr std::size_t mostShapes = 8;

struct TintLook {
    std::string_view rgb;
    std::string_view hsb;
};

// In the order of Tint.
constexpr std::array<TintLook, tintNames.size()> tintLooks{{{"30", "0, 0, 12"},
                                                            {"120", "0, 0, 47"},
                                                            {"215", "0, 0, 85"},
                                                            {"255", "0, 0, 100"},
                                                            {"70, 80, 105", "223, 33, 41"},
                                                            {"30, 120, 230", "213, 87, 90"},
                                                            {"240, 120, 30", "26, 88, 94"},
                                                            {"160, 70, 190", "285, 63, 75"},
                                                            {"20, 150, 100", "157, 87, 59"},
                                                            {"0, 150, 175", "189, 100, 69"},
                                                            {"230, 170, 20", "43, 91, 90"},
                                                            {"220, 50, 70", "353, 77, 86"}}};

class Painter {
public:
    Painter(const Activity& activity, const LessonText& words, bool java)
        : activity_(activity), lesson_(activity.lesson()), words_(words), java_(java), formulas_(activity) {}

    Picture paint() {
        frameView();
        const std::vector<const Section*> shapes = chosenShapes();
        usesHues_ = std::ranges::any_of(shapes, [](const Section* shape) {
            return shape->find("hue") || shape->find("alpha") || shape->find("light");
        });
        if (usesHues_)
            picture_.preparing += call("colorMode(HSB, 360, 100, 100, 1)");
        if (std::ranges::count(shapes, "text", &Section::kind) > 0)
            picture_.preparing += call("textAlign(CENTER, CENTER)") +
                                  call("textSize(" + screenLength(std::round(lesson_.size.x / 32 + 8)) + ')');
        std::string& text = picture_.drawing =
            call(usesHues_ ? "background(215, 5, 100)" : "background(243, 247, 255)");
        if (picture_.zoom != 1)
            text += call("scale(" + roundedDecimal(picture_.zoom, 4) + ')') +
                    call("translate(" + roundedDecimal(-picture_.corner.x, 4) + ", " +
                         roundedDecimal(-picture_.corner.y, 4) + ')');
        for (const Section* shape : shapes)
            text += drawn(*shape);
        if (!activity_.lines()->empty() && !activity_.program()->find("lines")) {
            text += stroke(colourOf({}, Tint::Wall), 3);
            text += "for (const each of lines) {\n" +
                    line({"each.a.x", "each.a.y"}, {"each.b.x", "each.b.y"}) + "}\n";
        }
        return std::move(picture_);
    }

private:
    using Point = std::array<std::string, 2>;
    struct Colour {
        std::string pattern;
        std::vector<std::string> arguments;
    };

    void frameView() {
        const std::optional<Box>& view = activity_.step().view;
        const Vec2 size = lesson_.size;
        if (!view || view->size.x * view->size.y > size.x * size.y / 4)
            return;
        picture_.zoom =
            *parseNumber(roundedDecimal(std::min(size.x / view->size.x, size.y / view->size.y), 4));
        picture_.corner = view->corner;
    }

    [[nodiscard]] std::string screenLength(double pixels) const {
        return roundedDecimal(pixels / picture_.zoom, 3);
    }

    [[nodiscard]] bool isShown(const Section& shape) const {
        return activity_.step().shown.contains(shape.id) &&
               (!lesson_.hasSwitch(shape.id) || switchIsOn(activity_.program()->source, shape.id));
    }

    // Bodies if there are any, and else the arrows and lines that follow the rule.
    std::vector<const Section*> chosenShapes() {
        for (const std::string_view kinds :
             {"ball discs ship sprite limb coil face light", "arrow line point disc circle rect polygon"}) {
            std::vector<const Section*> chosen;
            std::size_t found = 0;
            for (const Section& shape : lesson_.shapes) {
                if (!isShown(shape) || shape.value("sketch") == "no" || !formulas_.enter(shape))
                    continue;
                const bool isFound = hasWord(kinds, shape.kind) && !shape.find("dashed") &&
                                     formulas_.followsRule(shape) && found < mostShapes;
                found += isFound ? 1 : 0;
                if (isFound || shape.value("sketch") == "yes")
                    chosen.push_back(&shape);
            }
            if (found > 0 || kinds.starts_with("arrow"))
                return chosen;
        }
        return {};
    }

    std::string call(const std::string& pattern, const std::vector<std::string>& arguments = {}) {
        const std::string name = "drawing_" + std::to_string(picture_.patterns.size());
        picture_.patterns[name] = pattern;
        std::string parameters;
        std::string given;
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            parameters += (i == 0 ? "a" : ", a") + std::to_string(i);
            given += (i == 0 ? "" : ", ") + arguments[i];
        }
        picture_.functions += "function " + name + '(' + parameters + ") {}\n";
        return name + '(' + given + ");\n";
    }

    // Nothing if the last such call was the same.
    std::string style(const std::string& part, const std::string& pattern,
                      const std::vector<std::string>& arguments = {}) {
        const std::string whole = arguments.empty() ? pattern : "";
        return std::exchange(styles_[part], whole) == pattern ? "" : call(pattern, arguments);
    }

    std::string stroke(const Colour& colour, double pixels, const std::string& weight = {}) {
        const std::string text = style("stroke", "stroke(" + colour.pattern + ')', colour.arguments);
        return text + (weight.empty() ? style("weight", "strokeWeight(" + screenLength(pixels) + ')')
                                      : style("weight", "strokeWeight(%1)", {weight}));
    }

    std::string fill(const Colour& colour) {
        const std::string text = style("stroke", "noStroke()");
        return text + style("fill", "fill(" + colour.pattern + ')', colour.arguments);
    }

    Colour colourOf(const Section& shape, Tint usual) {
        const auto named = std::ranges::find(tintNames, shape.value("colour"));
        const TintLook& look =
            tintLooks[named == tintNames.end() ? static_cast<std::size_t>(usual) : named - tintNames.begin()];
        Colour colour{std::string(usesHues_ ? look.hsb : look.rgb)};
        const auto argument = [&](const std::string& formula) {
            colour.arguments.push_back(formula);
            return '%' + std::to_string(colour.arguments.size());
        };
        if (shape.find("hue"))
            colour.pattern = argument(formulas_.number(shape.value("hue"))) + ", 75, 95";
        if (shape.find("light"))
            colour.pattern = colour.pattern.substr(0, colour.pattern.rfind(' ') + 1) +
                             argument("100 * " + formulas_.number(shape.value("light")));
        if (shape.find("alpha"))
            colour.pattern += ", " + argument(formulas_.number(shape.value("alpha")));
        else if (shape.kind == "polygon" ||
                 (shape.kind == "rect" && parseNumber(shape.value("fill")).value_or(1) < 0.5))
            colour.pattern += usesHues_ ? ", 0.3" : ", 80";
        return colour;
    }

    std::string line(const Point& from, const Point& to) {
        if (java_ || !activity_.program()->find("line"))
            return call("line(%1, %2, %3, %4)", {from[0], from[1], to[0], to[1]});
        return outline({from, to}, false);
    }

    std::string outline(const std::vector<Point>& points, bool closed) {
        std::string text = call("beginShape()");
        for (const Point& point : points)
            text += call("vertex(%1, %2)", {point[0], point[1]});
        return text + call(closed ? "endShape(CLOSE)" : "endShape()");
    }

    std::string disc(const Point& at, const std::string& radius) {
        const std::optional<double> known = parseNumber(radius);
        const std::string across = known ? roundedDecimal(2 * *known, 3) : radius + " * 2";
        return call("ellipse(%1, %2, %3, %4)", {at[0], at[1], across, across});
    }

    std::string lettering(const Section& shape, const Point& at) {
        std::string pattern;
        // A scoreboard beside the stage comes into its corner.
        const bool isBeside = parseNumber(at[0]).value_or(0) > lesson_.size.x;
        std::vector<std::string> arguments{isBeside ? "20" : at[0], isBeside ? "20" : at[1]};
        for (const TextPiece& piece : textPieces(lookUpText(words_, shape.value("label")))) {
            std::string words = piece.words;
            std::erase_if(words,
                          [](char letter) { return letter == '"' || letter == '\\' || letter == '%'; });
            if (pattern.empty() || !words.empty())
                pattern += (pattern.empty() ? "\"" : " + \"") + words + '"';
            if (!piece.formula.empty() && arguments.size() < 9) {
                arguments.push_back(formulas_.number(piece.formula));
                pattern += " + round(%" + std::to_string(arguments.size()) + ')';
            }
        }
        return call("text(" + pattern + ", %1, %2)", arguments);
    }

    // Each part is worked out before the next, since a style is left out if it is the same as the last.
    std::string figure(const Section& shape) {
        const std::string& kind = shape.kind;
        const auto point = [&](const char* key) { return formulas_.point(shape.value(key)); };
        const auto number = [&](const char* key, const std::string& otherwise) {
            return formulas_.number(shape.value(key, otherwise));
        };
        const Colour colour = colourOf(shape, hasWord("ball ship sprite discs limb", kind) ? Tint::Position
                                              : kind == "face"                             ? Tint::Paper
                                                                                           : Tint::Ink);
        std::string text;
        if (hasWord("arrow line coil limb", kind)) {
            const std::string start = '(' + shape.value("from") + ')';
            const std::string along = shape.find("to") ? "((" + shape.value("to") + ") - " + start + ')'
                                                       : '(' + shape.value("by") + ')';
            const std::string extent = shape.value("extend");
            const Point from =
                extent == "line" ? formulas_.point(start + " - " + along + " * 100") : point("from");
            const Point to = extent == "line" || extent == "ray"
                                 ? formulas_.point(start + " + " + along + " * 100")
                             : shape.find("to") ? point("to")
                                                : formulas_.point(start + " + " + along);
            text = stroke(colour, 3, kind == "limb" ? number("radius", "14") : "");
            text += line(from, to);
            return kind == "arrow" ? text + disc(to, screenLength(3)) : text;
        }
        if (kind == "circle") {
            text = stroke(colour, 2);
            text += style("fill", "noFill()");
        } else {
            text = fill(colour);
        }
        if (kind == "text")
            return text + lettering(shape, point("at"));
        if (kind == "rect") {
            const Point at = point("at");
            const Point size = point("size");
            return text + call("rect(%1, %2, %3, %4)", {at[0], at[1], size[0], size[1]});
        }
        if (kind != "face" && kind != "polygon") {
            const Point at = point("at");
            return text + disc(at, number("radius", screenLength(kind == "ship" ? 20 : 6)));
        }
        std::vector<Point> points;
        for (const Entry& corner : shape.all("point"))
            points.push_back(formulas_.point(corner.value));
        return text + outline(points, true);
    }

    std::string light(const Section& shape) {
        std::string text = fill({usesHues_ ? "48, 45, 100" : "255, 230, 140"});
        const Point end = formulas_.point(shape.value("to"));
        text += call("beginShape()");
        text += formulas_.around(call("vertex(%1, %2)", {end[0], end[1]}));
        text += call("endShape(CLOSE)");
        const Point lamp = formulas_.point(shape.value("from"));
        text += fill(colourOf({}, Tint::Target));
        return text + disc(lamp, screenLength(10));
    }

    std::string drawn(const Section& shape) {
        formulas_.enter(shape);
        if (shape.kind == "light")
            return light(shape);
        const std::map<std::string, std::string> before = styles_;
        const std::string inside = figure(shape);
        // It may not run at all.
        if (shape.find("when") || shape.find("each") || shape.find("repeat"))
            std::erase_if(styles_, [&](const auto& entry) {
                return !before.contains(entry.first) || before.at(entry.first) != entry.second;
            });
        return formulas_.around(inside);
    }

    const Activity& activity_;
    const Lesson& lesson_;
    const LessonText& words_;
    bool java_;
    PlainFormulas formulas_;
    Picture picture_;
    bool usesHues_ = false;
    std::map<std::string, std::string> styles_;
};

} // namespace

Picture pictureOf(const Activity& activity, const LessonText& words, bool java) {
    return Painter(activity, words, java).paint();
}

} // namespace motionlab::exporting
