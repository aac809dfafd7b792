#include "core/rule/compilation.h"

namespace motionlab::rule::compiler {
namespace {

constexpr std::string_view notAPlace =
    TRANSLATABLE("core", "Nothing can be stored in “%1”. Put the name of a variable on the left.");

// Whether `x sign= value` needs brackets when it is written out as `x = x sign value`.
bool needsBrackets(char sign, const Node& value) {
    if (value.kind != NodeKind::Binary)
        return value.kind == NodeKind::Choice || value.kind == NodeKind::Assign;
    const bool product = value.token->is("*") || value.token->is("/") || value.token->is("%");
    return !product || (sign != '+' && sign != '-');
}

Target target(Compilation& c, const Node& node) {
    const Temporarily depth(c.depth, deeper(c, node));
    if (node.kind == NodeKind::Name) {
        const Variable& variable = assignableVariable(c, node);
        return {typed(c, node, variable.operand), -1, variable.whole};
    }
    if (node.kind == NodeKind::Binary && (node.token->is("&&") || node.token->is("||")))
        refuse(node.span.place(), TRANSLATABLE("core", "One “=” stores a value. To compare, write “==”."));
    if (node.kind != NodeKind::Member)
        refuse(node.span.place(), notAPlace, {node.span.text()});

    // Fields hold no records, so in a.b.c the part a.b can only be a vector.
    const Node& owner = node[0];
    const Variable* variable = owner.kind == NodeKind::Name ? findVariable(c, owner.text()) : nullptr;
    const bool inVector = owner.kind == NodeKind::Member ||
                          (owner.kind == NodeKind::Name && (!variable || variable->operand.isValue()));
    if (inVector) {
        Target vector = target(c, owner);
        (vector.offset >= 0 ? vector.offset : vector.operand.slot) += component(node, vector.operand);
        vector.operand.kind = Kind::Number;
        if (variable)
            noteChangedCopy(c, node, *variable);
        typed(c, node, vector.operand);
        return vector;
    }
    const Operand object = value(c, owner);
    if (object.kind == Kind::List)
        refuse(node.span.place(),
               TRANSLATABLE("core", "A list changes through push and splice. To empty it, write %1 = [];"),
               {owner.span.text()});
    if (object.isValue())
        refuse(node.span.place(), notAPlace, {node.span.text()});
    changeList(c, node, object);
    const Target place = field(c, node, object);
    typed(c, node, place.operand);
    return place;
}

} // namespace

Operand assignment(Compilation& c, const Node& node, bool isStatement) {
    const bool plain = node.token->is("=");
    const Variable* named = node[0].kind == NodeKind::Name ? findVariable(c, node[0].text()) : nullptr;
    if (plain && (node[0].kind == NodeKind::Index || (named && named->operand.kind == Kind::List))) {
        const Operand stored = named ? assignList(c, node) : replaceItem(c, node);
        if (isStatement)
            note(c, node, {.shown = node.span});
        return stored;
    }

    Target place = target(c, node[0]);
    const bool increments = node.kind == NodeKind::Increment;
    const bool unsettled = !increments && node[1].mayAssign;
    if (unsettled && place.offset >= 0)
        place.operand.slot = c.out.copied(node, {Kind::Number, place.operand.slot}).slot;
    Note shown{.target = node[0].span, .shown = increments ? Span{} : node[1].span};
    Operand before;
    Operand after;
    if (plain) {
        after = value(c, node[1]);
    } else {
        before = c.out.load(node, place);
        if (increments)
            require(node[0], before, {Kind::Number});
        if (isStatement && before.isValue() && c.routine.function && !c.formula)
            c.out.capture(node[0], before.slot, before.type());
        if (unsettled || !isStatement)
            before = c.out.copied(node, before);
        const char sign = node.text()[0];
        after = arithmetic(c, node, sign, before,
                           increments ? Operand{Kind::Number, c.out.constant(1)} : value(c, node[1]));
        shown.sign = sign;
        shown.bracketed = !increments && needsBrackets(sign, node[1]);
    }
    require(*node.children.back(), after, place.operand);
    after = c.out.store(node, place, after);
    if (plain && place.whole)
        noteStoredAsWhole(c, node[1]);
    if (isStatement) {
        note(c, node, std::move(shown), after);
        return after;
    }
    return increments && node.token != node.span.first ? before : c.out.copied(node, after);
}

const Variable& assignableVariable(Compilation& c, const Node& node) {
    const Variable* variable = findVariable(c, node.text());
    if (c.formula && (!variable || variable->global >= 0 || !c.routine.function))
        refuseInFormula(c, node);
    if (!variable && findGiven(node.text()))
        refuse(
            node.span.place(),
            TRANSLATABLE(
                "core",
                "“%1” is given by the stage, so the rule can only read it. Copy it into a variable of your own."),
            {node.text()});
    if (!variable)
        refuseUnknownName(c, node);
    if (variable->constant)
        refuse(node.span.place(),
               TRANSLATABLE("core", "“%1” is a constant, so it cannot change. Declare it with let instead."),
               {node.text()});
    if (variable->global >= 0)
        c.routine.effects.writes.set(bitOfName(variable->global));
    return *variable;
}

} // namespace motionlab::rule::compiler
