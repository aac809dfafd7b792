#include "core/sim/export/export.h"

#include "core/sim/export/bodies.h"
#include "core/sim/export/helpers.h"
#include "core/sim/export/translation.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"

namespace motionlab {

namespace {

using namespace exporting;

// The functions that hold the drawing calls, until those go into setup() and draw().
constexpr std::string_view preparingName = "preparing_";
constexpr std::string_view drawingName = "drawing_";

bool holdsAny(const Node& node, const std::function<bool(const Node&)>& wanted) {
    return wanted(node) || std::ranges::any_of(node.children, [&](const syntax::NodePtr& child) {
               return child && holdsAny(*child, wanted);
           });
}

class Exporter {
public:
    Exporter(const Activity& activity, const ExportOptions& options, Translation& t, std::size_t ruleEnd)
        : activity_(activity), options_(options), t_(t), ruleEnd_(ruleEnd), syntax_(t.typing.syntax) {}

    sketch::Source write() {
        t_.use = &t_.typing.uses.front();
        topLevel();
        const Vec2 size = activity_.setup().size;
        const std::string rate = std::to_string(activity_.lesson().framesPerSecond);
        const bool hidesRate = !t_.java && activity_.program()->find("frameRate");
        std::string setup = (t_.java ? "  size(" : "  createCanvas(") + roundedDecimal(size.x, 0) + ", " +
                            roundedDecimal(size.y, 0) + ");\n";
        setup += rate == "60" ? "" : (hidesRate ? "  setFrameRate(" : "  frameRate(") + rate + ");\n";
        setup += inlined(syntax_.function(preparingName)) + starting_;
        setup += inlined(syntax_.function("setup"));
        const std::string moving = inlined(syntax_.frameFunction());
        const std::string draw =
            moving + (moving.empty() ? "" : "\n") + inlined(syntax_.function(drawingName));
        const std::string keyword = t_.java ? "\nvoid " : "\nfunction ";
        std::array<std::string, 2> files{keyword + "setup() {\n" + setup + "}\n" + keyword + "draw() {\n" +
                                         draw + "}\n"};
        addFunctions(files);
        files[0] = heading() + top_ + keyNames() + files[0] + keyEvents();
        for (const auto& [shape, name] : t_.java ? t_.classNames : std::map<int, std::string>())
            if (hasWord(files[0] + files[1], name))
                files[hasWord(files[0], name) ? 0 : 1] += '\n' + javaClass(t_, shape);
        if (t_.drawsRandom && options_.keepsRandomNumbers)
            files[1] +=
                "\n" +
                comment({TRANSLATABLE(
                    "core", "The lesson's own random numbers, so that this moves as it does there.")}) +
                randomHelper(t_.java, activity_.setup().seed);
        if (hasWord(files[0] + files[1], "Arrays"))
            files[0].insert(heading().size(), "import java.util.Arrays;\n\n");
        const std::string ending = t_.java ? ".pde" : ".js";
        sketch::Source source{options_.dialect, {{"sketch" + ending, files[0]}}};
        if (!files[1].empty())
            source.files.push_back({"helpers" + ending, files[1].substr(1)});
        return source;
    }

private:
    [[nodiscard]] std::string comment(const Message& message) const {
        return "// " + options_.translate(message) + '\n';
    }

    [[nodiscard]] std::string heading() const {
        std::string title = activity_.lesson().text(options_.language).title;
        // Java would take \u for a character's number, even here.
        std::erase_if(title, [](char letter) { return letter == '\\' || letter == '\r'; });
        return "// " + title.substr(0, title.find("\u2028")).substr(0, title.find("\u2029")) + '\n';
    }

    [[nodiscard]] static bool isRandom(const Node& node) {
        return (node.kind == NodeKind::Call || node.kind == NodeKind::MathCall) && node.token->is("random");
    }

    // Whether random() only ever gives a top-level number its start, which can then simply be written down.
    [[nodiscard]] bool drawsOnlyStarts() const {
        return options_.keepsRandomNumbers &&
               std::ranges::none_of(syntax_.nodes, [&](const syntax::NodePtr& node) {
                   return holdsAny(*node, isRandom) &&
                          (node->kind != NodeKind::Declare || t_.typeOf(*node).kind != Kind::Number);
               });
    }

    // What p5.js and the canvas have to do with is not there until setup().
    void topLevel() {
        const Result<rule::Machine> start = rule::Machine::start(activity_.program(), activity_.setup());
        const bool writesStarts = start && drawsOnlyStarts();
        for (const syntax::NodePtr& each : syntax_.nodes) {
            const Node& node = *each;
            if (node.kind != NodeKind::Declare) {
                starting_ += node.kind == NodeKind::Function ? "" : statement(t_, node, 1);
                continue;
            }
            if (node.stated == syntax::Stated::Whole)
                t_.ints.insert(&node);
            const bool isPlain = !node.optional(0) || !holdsAny(node[0], [](const Node& part) {
                return part.kind == NodeKind::Name || part.kind == NodeKind::Call ||
                       part.kind == NodeKind::MathCall || part.kind == NodeKind::Record;
            });
            if (writesStarts && holdsAny(node, isRandom)) {
                top_ += comment({TRANSLATABLE("core", "In the lesson this is %1."), {node[0].span.text()}}) +
                        declared(t_, node, true) + " = " + rule::sourceText(*start->get(node.text())) + ";\n";
            } else if (isPlain) {
                top_ += lineOf(t_, node, declared(t_, node, true) + " = " + startOf(t_, node), 0);
            } else {
                top_ += declared(t_, node, false) + ";\n";
                starting_ += lineOf(t_, node, t_.names.at(&node) + " = " + startOf(t_, node), 1);
            }
        }
    }

    [[nodiscard]] std::size_t useOf(const Node* function) const {
        return std::ranges::find(t_.typing.uses, function, &rule::Typing::Use::function) -
               t_.typing.uses.begin();
    }

    // Its lines, or a call of it if they would mean something else among others.
    std::string inlined(const Node* function) {
        if (!function)
            return {};
        const std::size_t use = useOf(function);
        const Node& body = *function->children.back();
        const auto isInTheWay = [&](const Node& node) {
            return node.kind == NodeKind::Return ||
                   (node.kind == NodeKind::Declare &&
                    hasWord(
                        t_.source.substr(ruleEnd_, syntax_.function(drawingName)->span.last->end - ruleEnd_),
                        node.text()));
        };
        const auto isCaller = [&](const rule::Typing::Use& other) {
            return std::ranges::any_of(other.callees, [&](const auto& call) {
                return call.second == use && call.first != function;
            });
        };
        if (function->token->begin < ruleEnd_ &&
            (holdsAny(body, isInTheWay) || std::ranges::any_of(t_.typing.uses, isCaller))) {
            if (function->token->is("draw") || function->token->is("setup"))
                t_.functionNames[use] = function->text() + "_";
            return "  " + t_.functionNames.at(use) + "();\n";
        }
        written_.insert(t_.functionNames.at(use));
        t_.use = &t_.typing.uses[use];
        return blockInside(t_, body, 1);
    }

    void addFunctions(std::array<std::string, 2>& files) {
        for (const syntax::NodePtr& node : syntax_.nodes) {
            for (const auto& [use, name] : t_.functionNames) {
                if (t_.typing.uses[use].function == node.get() && !t_.patterns.contains(node->text()) &&
                    written_.insert(name).second)
                    files[node->token->begin < ruleEnd_ ? 0 : 1] += '\n' + function(t_, use);
            }
        }
    }

    [[nodiscard]] std::string keyNames() const {
        std::string names;
        for (const std::string& side : t_.java ? t_.keys : std::set<std::string>())
            names += (names.empty() ? "boolean key" : ", key") + side;
        return names.empty() ? names : names + ";\n";
    }

    // Processing's keyCode tells of only one key at a time.
    [[nodiscard]] std::string keyEvents() const {
        if (keyNames().empty())
            return {};
        std::string text;
        for (const bool down : {true, false}) {
            text += down ? "\nvoid keyPressed() {\n" : "\nvoid keyReleased() {\n";
            for (const std::string& side : t_.keys) {
                text.append("  if (keyCode == ")
                    .append(inCapitals(side))
                    .append(") key")
                    .append(side)
                    .append(down ? " = true;\n" : " = false;\n");
            }
            text += "}\n";
        }
        return text;
    }

    const Activity& activity_;
    const ExportOptions& options_;
    Translation& t_;
    // Where the drawing and the helpers begin in the text.
    std::size_t ruleEnd_;
    const syntax::Syntax& syntax_;
    std::string top_;
    std::string starting_;
    std::set<std::string> written_;
};

} // namespace

// The drawing and the helpers are written in the rule language too, so that one translation serves for all.
Result<sketch::Source> sketchOf(const Activity& activity, const ExportOptions& options) {
    const bool java = options.dialect == Dialect::Processing;
    Picture picture = pictureOf(activity, activity.lesson().text(options.language), java);
    const std::string& rule = activity.program()->source;
    const std::string drawing = "\nfunction " + std::string(preparingName) + "() {\n" + picture.preparing +
                                "}\nfunction " + std::string(drawingName) + "() {\n" + picture.drawing +
                                "}\n" + picture.functions;
    const Helpers helpers = helpersFor(rule + drawing, *activity.program(), *activity.lines(), java);
    const std::string source = helpers.before + rule + drawing + helpers.after;
    const Result<std::shared_ptr<const rule::Typing>> typing = rule::typingOf(source);
    if (!typing)
        return Problem{{TRANSLATABLE("core", "This rule cannot be written as a sketch. %1"),
                        {options.translate(typing.problem().message)}}};
    Translation translation{**typing,
                            source,
                            java,
                            std::move(picture.patterns),
                            picture.zoom,
                            picture.corner,
                            java && options.keepsRandomNumbers ? "lessonRandom" : "random"};
    chooseNames(translation);
    return Exporter(activity, options, translation, helpers.before.size() + rule.size()).write();
}

} // namespace motionlab
