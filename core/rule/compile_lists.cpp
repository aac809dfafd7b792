#include "core/rule/compiler.h"

namespace motionlab::rule {
namespace {

// "{x: 0, on: true, pos: vec(0, 0)}"
std::string sampleRecord(const std::vector<Field>& fields) {
    constexpr double zeros[3]{};
    std::string text;
    for (const Field& field : fields)
        text += (text.empty() ? "{" : ", ") + field.name + ": " + sourceText(readSlots(zeros, field.type));
    return text + "}";
}

} // namespace

int Compiler::newListType(const Node& declaration) {
    refuseInFormula(declaration);
    const auto known = known_->find(&declaration);
    lists_.push_back({&declaration, known == known_->end() ? -1 : shapeOf(known->second)});
    return static_cast<int>(lists_.size()) - 1;
}

Operand Compiler::newList(const Node& source, int type) {
    refuseInFormula(source);
    context_.effects.usesHeap = true;
    const std::vector<Operand> records = values(source);
    const Operand list = temporary({Kind::List, 0, type});
    out_.emit(source, Op::NewList, list.slot);
    for (std::size_t i = 0; i < records.size(); ++i)
        if (admit(source[i], list, records[i]))
            out_.emit(source[i], Op::Push, records[i].slot, list.slot);
    return list;
}

// Where one variable may come to hold either list, both have the same fields.
void Compiler::joinLists(const Node& node, const Operand& list, const Operand& other) {
    if (list.kind != Kind::List || list.list == other.list)
        return;
    refuseInFormula(node);
    admit(node, list, itemOf(other, 0));
    admit(node, other, itemOf(list, 0));
    lists_[other.list].names = lists_[list.list].names |= lists_[other.list].names;
}

Operand Compiler::list(const Node& node) {
    const Operand operand = value(node);
    if (!operand.isList())
        require(node, operand, {Kind::List});
    return operand;
}

Operand Compiler::length(const Node& node, const Operand& list) {
    return {Kind::Number,
            out_.compute(node, list.kind == Kind::Lines ? Op::LineCount : Op::Length, list.slot)};
}

Operand Compiler::itemOf(const Operand& list, int slot) {
    if (list.kind == Kind::Lines)
        return {Kind::Line, slot};
    const int shape = lists_[list.list].shape;
    guessed_ = guessed_ || shape < 0;
    return {Kind::Record, slot, list.list, shape};
}

Operand Compiler::item(const Node& node) {
    const Operand records = node[1].mayAssign ? copied(node, list(node[0])) : list(node[0]);
    const int index = number(node[1]).slot;
    return itemOf(records, out_.compute(node, records.kind == Kind::Lines ? Op::LineItem : Op::Item,
                                        records.slot, index));
}

// Notes that a list, or a record from it, is about to change.
void Compiler::changeList(const Node& node, const Operand& list) {
    refuseInFormula(node);
    if (list.kind == Kind::Lines || list.kind == Kind::Line)
        refuse(node.span.place(),
               TRANSLATABLE("core", "The stage's lines are moved by hand, so the rule can only read them."));
    context_.effects.changesRecords = context_.effects.usesHeap = true;
    if (list.list >= 0)
        context_.effects.writes |= lists_[list.list].names;
    if (list.list >= 0 && list.kind == Kind::Record)
        context_.effects.writes |= lists_[list.list].sharers;
}

// Checks that a record fits a list. False if it comes from a list that is always empty.
bool Compiler::admit(const Node& node, const Operand& list, const Operand& record) {
    if (record.kind != Kind::Record)
        refuse(
            node.span.place(),
            TRANSLATABLE(
                "core",
                "A list holds records such as {x: 1, y: 2}, and “%1” is not one. For a vector, write vec(x, y)."),
            {node.span.text()});
    ListInfo& info = lists_[list.list];
    if (record.list >= 0)
        info.sharers |= lists_[record.list].names | lists_[record.list].sharers;
    if (record.shape < 0)
        return false;
    if (info.shape < 0) {
        info.shape = record.shape;
        learnt_ = known_->emplace(info.declaration, shapes_[record.shape]).second || learnt_;
    }
    if (info.shape != record.shape)
        refuse(node.span.place(),
               TRANSLATABLE("core", "Every record in a list has the same fields. Give this one those of %1."),
               {sampleRecord(shapes_[info.shape])});
    return true;
}

Operand Compiler::assignList(const Node& node) {
    const Operand list = assignableVariable(node[0]).operand;
    const Operand other = node[1].kind == NodeKind::List ? newList(node[1], list.list) : value(node[1]);
    require(node[1], other, list);
    joinLists(node[1], list, other);
    // The list that it held may have to be cleared away.
    context_.effects.usesHeap = true;
    out_.copy(node, list.slot, other.slot, 1);
    return copied(node, list);
}

Operand Compiler::replaceItem(const Node& node) {
    const Operand records = copied(node, list(node[0][0]));
    changeList(node, records);
    const Operand index = copied(node, number(node[0][1]));
    const Operand replacement = value(node[1]);
    if (admit(node[1], records, replacement))
        out_.emit(node[0], Op::Replace, replacement.slot, records.slot, index.slot);
    return replacement;
}

Operand Compiler::method(const Node& node) {
    if (node[0].kind == NodeKind::Name && node[0].token->is("console") && !findVariable("console"))
        refuse(node.span.place(),
               TRANSLATABLE(
                   "core",
                   "There is no need to print: each line's value is shown beside it. Delete this call."));
    Operand records = value(node[0]);
    if (records.isVector())
        refuse(
            node.token->place,
            TRANSLATABLE(
                "core",
                "A vector has no “.%1()”. Use signs and functions instead: a + b, v * 2, length(v), normalize(v)."),
            {node.text()});
    if (!records.isList())
        require(node[0], records, {Kind::List});
    changeList(node, records);
    if (node.mayAssign)
        records = copied(node, records);
    const std::vector<Operand> arguments = values(node, 1);
    if (node.token->is("push") && !arguments.empty()) {
        for (std::size_t i = 0; i < arguments.size(); ++i)
            if (admit(node[i + 1], records, arguments[i]))
                out_.emit(node, Op::Push, arguments[i].slot, records.slot);
        return length(node, records);
    }
    if (node.token->is("splice") && arguments.size() == 2) {
        require(node[1], arguments[0], {Kind::Number});
        require(node[2], arguments[1], {Kind::Number});
        out_.emit(node, Op::Splice, arguments[1].slot, records.slot, arguments[0].slot);
    } else if ((node.token->is("shift") || node.token->is("pop")) && arguments.empty()) {
        out_.emit(node, Op::Splice, out_.constant(1), records.slot,
                  out_.constant(node.token->is("pop") ? -1 : 0));
    } else {
        refuse(node.token->place,
               TRANSLATABLE(
                   "core",
                   "A list cannot do that. It has length, [i], push({…}), splice(i, 1), shift() and pop()."));
    }
    return {};
}

} // namespace motionlab::rule
