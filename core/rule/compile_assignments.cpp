#include "core/rule/compiler.h"

namespace motionlab::rule {
namespace {

// Whether `x sign= value` needs brackets when it is written out as `x = x sign value`.
bool needsBrackets(char sign, const Node& value) {
    if (value.kind != NodeKind::Binary)
        return value.kind == NodeKind::Choice || value.kind == NodeKind::Assign;
    const bool product = value.token->is("*") || value.token->is("/") || value.token->is("%");
    return !product || (sign != '+' && sign != '-');
}

} // namespace

Operand Compiler::assignment(const Node& node, bool isStatement) {
    const bool plain = node.token->is("=");
    const Variable* named = node[0].kind == NodeKind::Name ? findVariable(node[0].text()) : nullptr;
    if (plain && (node[0].kind == NodeKind::Index || (named && named->operand.kind == Kind::List))) {
        const Operand stored = named ? assignList(node) : replaceItem(node);
        if (isStatement)
            note(node, {.shown = node.span});
        return stored;
    }

    Target place = target(node[0]);
    const bool increments = node.kind == NodeKind::Increment;
    const bool unsettled = !increments && node[1].mayAssign;
    if (unsettled && place.offset >= 0)
        place.operand.slot = copied(node, {Kind::Number, place.operand.slot}).slot;
    Note shown{.target = node[0].span, .shown = increments ? Span{} : node[1].span};
    Operand before;
    Operand after;
    if (plain) {
        after = value(node[1]);
    } else {
        before = load(node, place);
        if (increments)
            require(node[0], before, {Kind::Number});
        if (isStatement && before.isValue() && context_.function && !formula_)
            out_.capture(node[0], before.slot, before.type());
        if (unsettled || !isStatement)
            before = copied(node, before);
        const char sign = node.text()[0];
        after = arithmetic(node, sign, before,
                           increments ? Operand{Kind::Number, out_.constant(1)} : value(node[1]));
        shown.sign = sign;
        shown.bracketed = !increments && needsBrackets(sign, node[1]);
    }
    require(*node.children.back(), after, place.operand);
    after = store(node, place, after);
    if (isStatement) {
        note(node, std::move(shown), after);
        return after;
    }
    return increments && node.token != node.span.first ? before : copied(node, after);
}

const Compiler::Variable& Compiler::assignableVariable(const Node& node) {
    const Variable* variable = findVariable(node.text());
    if (formula_ && (!variable || variable->global >= 0 || !context_.function))
        refuseInFormula(node);
    if (!variable && findGiven(node.text()))
        refuse(
            node.span.place(),
            TRANSLATABLE(
                "core",
                "“%1” is given by the stage, so the rule can only read it. Copy it into a variable of your own."),
            {node.text()});
    if (!variable)
        refuseUnknownName(node);
    if (variable->constant)
        refuse(node.span.place(),
               TRANSLATABLE("core", "“%1” is a constant, so it cannot change. Declare it with let instead."),
               {node.text()});
    if (variable->global >= 0)
        context_.effects.writes.set(bitOfName(variable->global));
    return *variable;
}

Compiler::Target Compiler::target(const Node& node) {
    const Temporarily depth(depth_, deeper(node));
    if (node.kind == NodeKind::Name) {
        const Variable& variable = assignableVariable(node);
        return {variable.operand, -1, variable.whole};
    }
    if (node.kind == NodeKind::Binary && (node.token->is("&&") || node.token->is("||")))
        refuse(node.span.place(), TRANSLATABLE("core", "One “=” stores a value. To compare, write “==”."));
    if (node.kind != NodeKind::Member)
        refuse(node.span.place(),
               TRANSLATABLE("core", "Nothing can be stored in “%1”. Put the name of a variable on the left."),
               {node.span.text()});

    // Fields hold no records, so in a.b.c the part a.b can only be a vector.
    const Node& owner = node[0];
    const Variable* variable = owner.kind == NodeKind::Name ? findVariable(owner.text()) : nullptr;
    const bool inVector = owner.kind == NodeKind::Member ||
                          (owner.kind == NodeKind::Name && (!variable || variable->operand.isValue()));
    if (inVector) {
        Target vector = target(owner);
        (vector.offset >= 0 ? vector.offset : vector.operand.slot) += component(node, vector.operand);
        vector.operand.kind = Kind::Number;
        return vector;
    }
    const Operand object = value(owner);
    if (object.kind == Kind::List)
        refuse(node.span.place(),
               TRANSLATABLE("core", "A list changes through push and splice. To empty it, write %1 = [];"),
               {owner.span.text()});
    if (object.isValue())
        refuse(node.span.place(),
               TRANSLATABLE("core", "Nothing can be stored in “%1”. Put the name of a variable on the left."),
               {node.span.text()});
    changeList(node, object);
    return field(node, object);
}

Operand Compiler::load(const Node& node, const Target& target) {
    if (target.offset < 0)
        return target.operand;
    const Operand result = temporary(target.operand);
    for (int i = 0; i < result.width(); ++i)
        out_.emit(node, Op::Load, result.slot + i, target.operand.slot, target.offset + i);
    return result;
}

// Returns where the stored value can be read.
Operand Compiler::store(const Node& node, const Target& target, Operand operand) {
    if (target.whole)
        operand.slot = out_.compute(node, Op::Truncate, operand.slot);
    if (target.offset >= 0) {
        for (int i = 0; i < operand.width(); ++i)
            out_.emit(node, Op::Store, operand.slot + i, target.operand.slot, target.offset + i);
        return operand;
    }
    if (operand.width() == 1)
        out_.moveResult(node, target.operand.slot, operand.slot);
    else
        out_.copy(node, target.operand.slot, operand.slot, operand.width());
    return target.operand;
}

} // namespace motionlab::rule
