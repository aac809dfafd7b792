#include "core/rule/compilation.h"
#include "core/text/strings.h"

#include <algorithm>

namespace motionlab::rule::compiler {
namespace {

bool isDrawingCall(const std::string& name) {
    static const std::vector<std::string> calls = words(
        "ellipse circle rect square line point triangle quad arc background fill noFill stroke noStroke "
        "strokeWeight size createCanvas frameRate smooth noSmooth text textSize image color colorMode "
        "ellipseMode rectMode translate pushMatrix popMatrix beginShape endShape vertex clear");
    return std::find(calls.begin(), calls.end(), name) != calls.end();
}

[[noreturn]] void refuseName(const Node& node, std::string_view pattern, const std::string& other = {}) {
    Message message{pattern, {node.text()}};
    if (!other.empty())
        message.arguments.push_back(other);
    throw Refusal{{std::move(message), node.token->place}, true};
}

void suggestNearest(const Node& node, const std::vector<std::string>& candidates) {
    constexpr std::size_t longestWorthComparing = 100;
    if (node.text().size() > longestWorthComparing)
        return;
    if (const std::optional<std::string> nearest = nearestName(node.text(), candidates))
        refuseName(node, TRANSLATABLE("core", "“%1” is not known here. Did you mean “%2”?"), *nearest);
}

} // namespace

const Variable* findVariable(const Compilation& c, std::string_view name) {
    for (std::size_t i = c.routine.scopes.size(); i-- > 0;)
        if (const auto found = c.routine.scopes[i].find(name); found != c.routine.scopes[i].end())
            return &found->second;
    const auto found = c.globals.find(name);
    return found == c.globals.end() ? nullptr : &found->second;
}

Operand typed(Compilation& c, const Node& node, const Operand& operand) {
    if (!c.typing)
        return operand;
    Typing::Use& use = c.typing->uses[c.routine.use];
    use.types[&node] = operand;
    if (const Variable* variable = node.kind == NodeKind::Name ? findVariable(c, node.text()) : nullptr)
        use.declarations[&node] = variable->declaration;
    return operand;
}

Operand name(Compilation& c, const Node& node) {
    if (const Variable* variable = findVariable(c, node.text())) {
        if (variable->global >= 0)
            c.routine.effects.reads.set(bitOfName(variable->global));
        if (c.formula && c.formula->list.isList())
            c.formula->usesItem |= variable->operand.slot == c.formula->itemSlot ||
                                   variable->operand.slot == c.formula->indexSlot;
        return variable->operand;
    }
    if (const std::optional<Operand> defined = definition(c, node))
        return *defined;
    if (const Given* found = findGiven(node.text()))
        return given(c, *found);
    refuseUnknownName(c, node);
}

Operand given(Compilation& c, const Given& given) {
    if (given.slot < 0)
        return {Kind::Number, c.out.constant(given.constant)};
    c.routine.effects.reads.set(given.slot);
    return {given.type == Type::List ? Kind::Lines : kindOf(given.type), given.slot};
}

void requireUndeclared(const Node& node, const Variables& scope) {
    if (scope.contains(node.text()))
        refuseName(node,
                   TRANSLATABLE(
                       "core",
                       "“%1” has already been declared. To change it, leave out the word before it: %1 = …"));
}

void addLocal(Compilation& c, const Node& node, const Variable& variable) {
    requireUndeclared(node, c.routine.scopes.back());
    c.routine.scopes.back().emplace(node.text(), variable).first->second.declaration = &node;
    typed(c, node, variable.operand);
}

void refuseUnknownName(const Compilation& c, const Node& node) {
    // Only the first mistake is reported, so later ones are not worth a search.
    if (c.putOff)
        throw Refusal(*c.putOff);
    for (const NodePtr& other : c.syntax.nodes)
        if (other->kind == NodeKind::Declare && other->text() == node.text())
            refuseName(
                node,
                TRANSLATABLE("core", "“%1” is used before line %2 has given it a value. Move that line up."),
                std::to_string(other->token->place.line));
    if (c.functions.contains(node.text()) || findBuiltIn(node.text()))
        refuseName(node, TRANSLATABLE("core", "“%1” is a function. Call it with brackets: %1(…)."));
    if (node.token->is("Infinity") || node.token->is("NaN"))
        refuseName(
            node,
            TRANSLATABLE(
                "core",
                "Every number in a rule is finite, so there is no “%1”. Use a large number such as 1e9."));
    std::vector<std::string> candidates{"true", "false"};
    for (const Variables& scope : c.routine.scopes)
        for (const auto& entry : scope)
            candidates.push_back(entry.first);
    for (const auto& entry : c.globals)
        candidates.push_back(entry.first);
    for (const Definition& defined : c.definitions)
        candidates.push_back(defined.name);
    for (const Given& known : givens())
        candidates.emplace_back(known.name);
    suggestNearest(node, candidates);
    refuseName(
        node,
        TRANSLATABLE("core", "“%1” is not known here. Check its spelling, or declare it first: let %1 = 0;"));
}

void refuseUnknownFunction(const Compilation& c, const Node& node) {
    if (c.putOff)
        throw Refusal(*c.putOff);
    if (isDrawingCall(node.text()))
        refuseName(
            node,
            TRANSLATABLE(
                "core",
                "There is no need for “%1”: the stage draws itself from the rule's variables. Delete this call."));
    if (node.token->is("createVector"))
        refuseName(node, TRANSLATABLE("core", "Write “%2” in place of “%1”."), "vec");
    if (findVariable(c, node.text()) || findGiven(node.text()))
        refuseName(node,
                   TRANSLATABLE("core",
                                "“%1” is a value, not a function. To multiply, write * before the bracket."));
    std::vector<std::string> candidates;
    for (const auto& entry : c.functions)
        candidates.push_back(entry.first);
    for (const BuiltIn& builtIn : builtIns())
        candidates.emplace_back(builtIn.name());
    suggestNearest(node, candidates);
    refuseName(node,
               TRANSLATABLE(
                   "core",
                   "There is no function called “%1”. Check its spelling, or write it: function %1() { … }"));
}

} // namespace motionlab::rule::compiler
