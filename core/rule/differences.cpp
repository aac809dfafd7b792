// The rule language looks like Processing and JavaScript. Where it does not mean what they do, it says so.
#include "core/rule/compilation.h"

#include <algorithm>
#include <cmath>

namespace motionlab::rule::compiler {
namespace {

std::pair<int, int> keyOf(const Node& node) {
    return {node.token->place.line, node.token->place.column};
}

void differ(Compilation& c, const Node& node, Message message) {
    c.differences[keyOf(node)] = {std::move(message), node.span.place()};
}

// To Processing: no int, an int only by its digits or by what it is, or one that was declared so.
enum class Wholeness : std::uint8_t { None, Plain, Declared };

Wholeness wholenessOf(const Compilation& c, const Node& node) {
    using enum Wholeness;
    const auto plainIf = [](bool holds) { return holds ? Plain : None; };
    switch (node.kind) {
    case NodeKind::Number: return plainIf(node.text().find_first_not_of("0123456789") == std::string::npos);
    case NodeKind::Name:
        if (const Variable* variable = findVariable(c, node.text()))
            return variable->whole ? Declared : None;
        return plainIf(node.token->is("width") || node.token->is("height") || node.token->is("frameCount") ||
                       node.text().find("mouse") != std::string::npos);
    case NodeKind::Member: return plainIf(node.token->is("length"));
    case NodeKind::Call:
        if (const auto function = c.functions.find(node.text()); function != c.functions.end())
            return function->second->stated == Stated::Whole ? Declared : None;
        return plainIf(node.token->is("int") || node.token->is("floor") || node.token->is("ceil") ||
                       node.token->is("round"));
    case NodeKind::Group:
    case NodeKind::Unary: return wholenessOf(c, node[0]);
    case NodeKind::Binary: {
        const auto [least, most] = std::minmax({wholenessOf(c, node[0]), wholenessOf(c, node[1])});
        return least == None ? None : most;
    }
    default: return None;
    }
}

} // namespace

void noteChangedCopy(Compilation& c, const Node& member, const Variable& variable) {
    if (variable.isCopy)
        differ(
            c, member,
            {TRANSLATABLE(
                 "core",
                 "“%1” is a copy, so this leaves the vector that it came from as it was. In Processing and p5.js that one would change too."),
             {member[0].text()}});
}

void noteRepeatedVar(Compilation& c, const Node& declaration) {
    const Variable* outer = declaration.has(Mark::Var) ? findVariable(c, declaration.text()) : nullptr;
    if (outer && (outer->global < 0 || !c.routine.function))
        differ(
            c, declaration,
            {TRANSLATABLE(
                 "core",
                 "This var makes a second “%1” that lasts to the end of its block. In JavaScript it would be the same variable as the “%1” outside."),
             {declaration.text()}});
}

// `width / 2` and `1 / 2` are everyday JavaScript, so they count only where they give different numbers in a
// rule that is written as Processing.
void noteWholeDivision(Compilation& c, const Node& division) {
    const Wholeness wholeness = wholenessOf(c, division);
    const auto leavesRemainder = [&] {
        return division[0].kind == NodeKind::Number && division[1].kind == NodeKind::Number &&
               std::fmod(numberValue(*division[0].token), numberValue(*division[1].token)) != 0 &&
               std::ranges::any_of(c.syntax.nodes, [](const NodePtr& node) {
                   return node->stated != Stated::Nothing || node->span.first->is("void");
               });
    };
    if (wholeness == Wholeness::Declared || (wholeness == Wholeness::Plain && leavesRemainder()))
        differ(
            c, division,
            {TRANSLATABLE(
                 "core",
                 "In a rule, “%1” keeps its decimals. Processing drops them when both sides are ints: 7 / 2 is 3 there."),
             {division.span.text()}});
}

void noteStoredAsWhole(Compilation& c, const Node& source) {
    if (source.kind == NodeKind::Group)
        noteStoredAsWhole(c, source[0]);
    else if (source.token->is("/"))
        c.differences.erase(keyOf(source));
}

void noteLeadingZero(Compilation& c, const Node& number) {
    const std::string& digits = number.text();
    const double value = digits[0] == '0' && digits.find_first_not_of("01234567") == std::string::npos
                             ? numberValue(*number.token)
                             : 0;
    if (value >= 10)
        differ(
            c, number,
            {TRANSLATABLE(
                 "core",
                 "In a rule, %1 is %2. Processing and p5.js read a number that starts with 0 in base eight. Leave the 0 out."),
             {digits, digits.substr(digits.find_first_not_of('0'))}});
}

} // namespace motionlab::rule::compiler
