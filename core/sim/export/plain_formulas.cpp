#include "core/sim/export/plain_formulas.h"

#include "core/lesson/shape_text.h"
#include "core/rule/parser.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"

namespace motionlab::exporting {

namespace {

using syntax::Node;
using syntax::NodeKind;

std::string wholeText(const Node& node) {
    std::string text;
    for (const syntax::Token* token = node.span.first; token <= node.span.last; ++token)
        text += token->text + ' ';
    return text;
}

std::optional<rule::Type> typeWanted(const std::string& key) {
    return hasWord("at from to by point size", key) ? std::optional(rule::Type::Vector2)
           : hasWord("radius hue alpha light", key) ? std::optional(rule::Type::Number)
           : key == "when"                          ? std::optional(rule::Type::Boolean)
                                                    : std::nullopt;
}

} // namespace

std::optional<rule::Type> PlainFormulas::typeOf(const std::string& formula) const {
    const Result<rule::Expression>& compiled =
        activity_.formulas().compiled(activity_.program(), formula, scope_);
    return compiled ? std::optional(compiled->type()) : std::nullopt;
}

bool PlainFormulas::enter(const Section& shape) {
    shape_ = &shape;
    scope_ = {};
    const std::optional<RepeatClause> repeat = parseRepeat(shape.value("repeat"));
    if (repeat && (typeOf(repeat->first) != rule::Type::Number || typeOf(repeat->last) != rule::Type::Number))
        return false;
    if (repeat)
        scope_.arguments.push_back({repeat->counter, rule::Type::Number});
    if (const std::optional<EachClause> each = parseEach(shape.value("each")))
        std::tie(scope_.item, scope_.list) = std::tie(each->item, each->list);
    const auto fits = [&](const Entry& entry) {
        const bool isPointsSize = entry.key == "size" && shape.kind != "rect";
        return !typeWanted(entry.key) || isPointsSize || typeOf(entry.value) == typeWanted(entry.key);
    };
    const auto has = [&](const char* key) { return shape.find(key) != nullptr; };
    const std::string& kind = shape.kind;
    const bool isComplete = hasWord("arrow line coil limb", kind) ? has("from") && (has("to") || has("by"))
                            : kind == "light"               ? has("from") && has("to") && !scope_.list.empty()
                            : hasWord("face polygon", kind) ? has("point")
                            : kind == "rect"
                                ? has("at") && has("size")
                                : hasWord("ball disc discs circle point ship sprite text", kind) && has("at");
    const auto piecesFit = [&](const auto& language) {
        return std::ranges::all_of(
            textPieces(lookUpText(language.second, shape.value("label"))), [&](const TextPiece& piece) {
                return piece.formula.empty() || typeOf(piece.formula) == rule::Type::Number;
            });
    };
    return isComplete && std::ranges::all_of(shape.entries, fits) &&
           (kind != "text" || std::ranges::all_of(activity_.lesson().texts, piecesFit));
}

bool PlainFormulas::followsRule(const Section& shape) const {
    std::string text = scope_.list;
    for (const Entry& entry : shape.entries)
        if (typeWanted(entry.key) == rule::Type::Vector2)
            text += ' ' + number(entry.value);
    const rule::Program& program = *activity_.program();
    return !scope_.list.empty() ||
           std::ranges::any_of(program.declarations,
                               [&](const rule::Declaration& each) { return hasWord(text, each.name); });
}

const std::string* PlainFormulas::definitionOf(const Node& node) const {
    const std::string& name = node.text();
    if (node.kind != NodeKind::Name || activity_.program()->find(name) || name == scope_.item ||
        std::ranges::count(scope_.arguments, name, &rule::Field::name) > 0)
        return nullptr;
    const std::vector<rule::Definition>& all = activity_.lesson().definitions;
    const auto found = std::ranges::find(all, name, &rule::Definition::name);
    return found == all.end() ? nullptr : &found->expression;
}

// Brackets that turn out needless are dropped later.
std::string PlainFormulas::plain(const Node& node) const {
    if (const std::string* defined = definitionOf(node))
        return number(*defined);
    if (node.kind == NodeKind::Member && node[0].kind != NodeKind::Index &&
        typeOf(wholeText(node[0])) == rule::Type::Vector2)
        if (std::optional<std::string> part = component(node[0], node.text()))
            return *part;
    std::string text;
    const syntax::Token* next = node.span.first;
    for (const syntax::NodePtr& child : node.children) {
        for (; next < child->span.first; ++next)
            text += next->text + ' ';
        text += plain(*child);
        next = child->span.last + 1;
    }
    for (; next <= node.span.last; ++next)
        text += next->text + ' ';
    return text;
}

std::string PlainFormulas::number(const std::string& formula) const {
    const syntax::Syntax parsed = rule::parseFormula(formula);
    const std::string text(trimmed(plain(*parsed.nodes.front())));
    return parseNumber(text) ? text : '(' + text + ')';
}

std::optional<std::string> PlainFormulas::component(const Node& node, const std::string& axis) const {
    if (const std::string* defined = definitionOf(node))
        return component(*rule::parseFormula(*defined).nodes.front(), axis);
    if (node.kind == NodeKind::Group)
        return component(node[0], axis);
    if (node.kind == NodeKind::Call && node.token->is("vec"))
        return number(wholeText(node[axis == "x" ? 0 : 1]));
    if (node.kind == NodeKind::Name || node.kind == NodeKind::Member)
        return plain(node) + '.' + axis;
    if (node.kind != NodeKind::Binary && node.kind != NodeKind::Unary)
        return std::nullopt;
    std::vector<std::string> sides;
    for (const syntax::NodePtr& side : node.children) {
        const std::optional<std::string> part = typeOf(wholeText(*side)) == rule::Type::Vector2
                                                    ? component(*side, axis)
                                                    : number(wholeText(*side));
        if (!part)
            return std::nullopt;
        sides.push_back(*part);
    }
    const std::string& sign = node.text();
    if (sides.size() == 2 && (sign == "+" || sign == "-") && sides[1] == "0")
        return sides[0];
    if (sides.size() == 2 && sign == "+" && sides[0] == "0")
        return sides[1];
    return '(' + (sides.size() == 2 ? sides[0] : "") + ' ' + sign + ' ' + sides.back() + ')';
}

std::array<std::string, 2> PlainFormulas::point(const std::string& formula) {
    const syntax::Syntax parsed = rule::parseFormula(formula);
    const std::optional<std::string> x = component(*parsed.nodes.front(), "x");
    const std::optional<std::string> y = component(*parsed.nodes.front(), "y");
    if (x && y)
        return {*x, *y};
    std::string name;
    do
        name = "spot" + std::to_string(++points_);
    while (hasWord(activity_.program()->source, name));
    declarations_ += "const " + name + " = " + number(formula) + ";\n";
    return {name + ".x", name + ".y"};
}

std::string PlainFormulas::around(const std::string& statements) {
    std::string text = std::exchange(declarations_, {}) + statements;
    if (shape_->find("when") && shape_->kind != "light")
        text = "if (" + number(shape_->value("when")) + ") {\n" + text + "}\n";
    const std::string& list = scope_.list;
    if (!list.empty() && hasWord(text, "index"))
        text = "for (let index = 0; index < " + list + ".length; index++) {\nconst " + scope_.item + " = " +
               list + "[index];\n" + text + "}\n";
    else if (!list.empty())
        text = "for (const " + scope_.item + " of " + list + ") {\n" + text + "}\n";
    if (const std::optional<RepeatClause> repeat = parseRepeat(shape_->value("repeat"))) {
        const std::string& i = repeat->counter;
        text = "for (let " + i + " = " + number(repeat->first) + "; " + i + " <= " + number(repeat->last) +
               "; " + i + "++) {\n" + text + "}\n";
    }
    return text;
}

} // namespace motionlab::exporting
