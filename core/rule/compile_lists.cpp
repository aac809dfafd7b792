#include "core/rule/compilation.h"

namespace motionlab::rule::compiler {

Operand newList(Compilation& c, const Node& source, int type) {
    refuseInFormula(c, source);
    c.routine.effects.usesHeap = true;
    const std::vector<Operand> records = values(c, source);
    const Operand list = c.out.temporary({Kind::List, 0, type});
    c.out.emit(source, Op::NewList, list.slot);
    for (std::size_t i = 0; i < records.size(); ++i)
        if (c.types.admit(source[i], list, records[i]))
            c.out.emit(source[i], Op::Push, records[i].slot, list.slot);
    return list;
}

// Where one variable may come to hold either list, both have the same fields.
void joinLists(Compilation& c, const Node& node, const Operand& list, const Operand& other) {
    if (list.kind != Kind::List || list.list == other.list)
        return;
    refuseInFormula(c, node);
    c.types.admit(node, list, c.types.itemOf(other, 0));
    c.types.admit(node, other, c.types.itemOf(list, 0));
    c.types.lists[other.list].names = c.types.lists[list.list].names |= c.types.lists[other.list].names;
}

Operand list(Compilation& c, const Node& node) {
    const Operand operand = value(c, node);
    if (!operand.isList())
        require(node, operand, {Kind::List});
    return operand;
}

Operand length(Compilation& c, const Node& node, const Operand& list) {
    return {Kind::Number,
            c.out.compute(node, list.kind == Kind::Lines ? Op::LineCount : Op::Length, list.slot)};
}

Operand item(Compilation& c, const Node& node) {
    const Operand records = node[1].mayAssign ? c.out.copied(node, list(c, node[0])) : list(c, node[0]);
    const int index = number(c, node[1]).slot;
    return c.types.itemOf(records, c.out.compute(node, records.kind == Kind::Lines ? Op::LineItem : Op::Item,
                                                 records.slot, index));
}

// Notes that a list, or a record from it, is about to change.
void changeList(Compilation& c, const Node& node, const Operand& list) {
    refuseInFormula(c, node);
    if (list.kind == Kind::Lines || list.kind == Kind::Line)
        refuse(node.span.place(),
               TRANSLATABLE("core", "The stage's lines are moved by hand, so the rule can only read them."));
    c.routine.effects.changesRecords = c.routine.effects.usesHeap = true;
    if (list.list >= 0)
        c.routine.effects.writes |= c.types.lists[list.list].names;
    if (list.list >= 0 && list.kind == Kind::Record)
        c.routine.effects.writes |= c.types.lists[list.list].sharers;
}

Operand assignList(Compilation& c, const Node& node) {
    const Operand list = typed(c, node[0], assignableVariable(c, node[0]).operand);
    const Operand other = node[1].kind == NodeKind::List ? newList(c, node[1], list.list) : value(c, node[1]);
    require(node[1], other, list);
    joinLists(c, node[1], list, other);
    // The list that it held may have to be cleared away.
    c.routine.effects.usesHeap = true;
    c.out.copy(node, list.slot, other.slot, 1);
    return c.out.copied(node, list);
}

Operand replaceItem(Compilation& c, const Node& node) {
    const Operand records = c.out.copied(node, list(c, node[0][0]));
    changeList(c, node, records);
    const Operand index = c.out.copied(node, number(c, node[0][1]));
    const Operand replacement = value(c, node[1]);
    if (c.types.admit(node[1], records, replacement))
        c.out.emit(node[0], Op::Replace, replacement.slot, records.slot, index.slot);
    return replacement;
}

Operand method(Compilation& c, const Node& node) {
    if (node[0].kind == NodeKind::Name && node[0].token->is("console") && !findVariable(c, "console"))
        refuse(node.span.place(),
               TRANSLATABLE(
                   "core",
                   "There is no need to print: each line's value is shown beside it. Delete this call."));
    Operand records = value(c, node[0]);
    if (records.isVector())
        refuse(
            node.token->place,
            TRANSLATABLE(
                "core",
                "A vector has no “.%1()”. Use signs and functions instead: a + b, v * 2, length(v), normalize(v)."),
            {node.text()});
    if (!records.isList())
        require(node[0], records, {Kind::List});
    changeList(c, node, records);
    if (node.mayAssign)
        records = c.out.copied(node, records);
    const std::vector<Operand> arguments = values(c, node, 1);
    if (node.token->is("push") && !arguments.empty()) {
        for (std::size_t i = 0; i < arguments.size(); ++i)
            if (c.types.admit(node[i + 1], records, arguments[i]))
                c.out.emit(node, Op::Push, arguments[i].slot, records.slot);
        return length(c, node, records);
    }
    if (node.token->is("splice") && arguments.size() == 2) {
        require(node[1], arguments[0], {Kind::Number});
        require(node[2], arguments[1], {Kind::Number});
        c.out.emit(node, Op::Splice, arguments[1].slot, records.slot, arguments[0].slot);
    } else if ((node.token->is("shift") || node.token->is("pop")) && arguments.empty()) {
        c.out.emit(node, Op::Splice, c.out.constant(1), records.slot,
                   c.out.constant(node.token->is("pop") ? -1 : 0));
    } else {
        refuse(node.token->place,
               TRANSLATABLE(
                   "core",
                   "A list cannot do that. It has length, [i], push({…}), splice(i, 1), shift() and pop()."));
    }
    return {};
}

} // namespace motionlab::rule::compiler
