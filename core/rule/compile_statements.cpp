#include "core/rule/compilation.h"

namespace motionlab::rule::compiler {
namespace {

// Whether the first thing that `body` does stands on this line.
bool startsOnLine(const Node& body, int line) {
    return !body.children.empty() && body[0].span.first->place.line == line;
}

void expressionStatement(Compilation& c, const Node& node) {
    if (node.kind == NodeKind::Assign || node.kind == NodeKind::Increment) {
        assignment(c, node, true);
    } else if (node.kind == NodeKind::Call && c.functions.contains(node.text())) {
        const Temporarily announced(c.announcedCall, &node);
        expression(c, node);
    } else {
        const bool changedRecords = std::exchange(c.routine.effects.changesRecords, false);
        const Operand result = expression(c, node);
        const bool callsBuiltIn = node.kind == NodeKind::Call || node.kind == NodeKind::MathCall;
        if (callsBuiltIn && result.kind != Kind::Nothing && !c.routine.effects.changesRecords)
            refuse(node.span.place(),
                   TRANSLATABLE("core",
                                "“%1” hands back a new value and changes nothing. Store the result: x = %2;"),
                   {node.text(), node.span.text()});
        c.routine.effects.changesRecords |= changedRecords;
        note(c, node, {.shown = node.span}, result);
    }
}

int test(Compilation& c, const Node& node, const Node& body) {
    const Operand truth = condition(c, node);
    note(c, node, {.shown = node.span}, truth, !startsOnLine(body, node.span.first->place.line));
    return c.out.jumpIf(node, truth.slot, false);
}

void ifStatement(Compilation& c, const Node& node) {
    int skip = test(c, node[0], node[1]);
    statement(c, node[1]);
    if (const Node* otherwise = node.optional(2)) {
        c.out.land(std::exchange(skip, c.out.emit(node, Op::Jump)));
        statement(c, *otherwise);
    }
    c.out.land(skip);
}

void loopBody(Compilation& c, const Node& node, const Node* advance, int start, int costAtStart) {
    statement(c, *node.children.back());
    for (const int jump : c.routine.loops.back().continues)
        c.out.land(jump);
    if (advance)
        statement(c, *advance);
    // Going round costs something too, so that an empty endless loop stops as soon as any other.
    constexpr int turnCost = 6;
    c.out.emit(node, Op::Repeat, start, c.out.cost() - costAtStart + turnCost);
    for (const int jump : c.routine.loops.back().breaks)
        c.out.land(jump);
    c.routine.loops.pop_back();
}

void loop(Compilation& c, const Node& node) {
    c.routine.scopes.emplace_back();
    if (node.optional(0))
        statement(c, node[0]);
    const int start = c.out.here();
    const int cost = c.out.cost();
    LoopJumps jumps;
    if (node.optional(1))
        jumps.breaks.push_back(test(c, node[1], node[3]));
    c.routine.loops.push_back(jumps);
    loopBody(c, node, node.optional(2), start, cost);
    c.routine.scopes.pop_back();
}

void forOf(Compilation& c, const Node& node) {
    // The loop stays with this list, whatever its name is given meanwhile.
    const Operand records = c.out.copied(node, list(c, node[0]));
    const int index = c.out.copied(node, {Kind::Number, c.out.constant(0)}).slot;
    const int start = c.out.here();
    const int cost = c.out.cost();
    const int more = c.out.compute(node, Op::Less, index, length(c, node, records).slot);
    c.routine.loops.push_back({{c.out.jumpIf(node, more, false)}, {}});
    const Op fetch = records.kind == Kind::Lines ? Op::LineItem : Op::Item;
    const Operand current = c.types.itemOf(records, c.out.compute(node[0], fetch, records.slot, index));
    note(c, node, {.target = {node.token, node.token}, .sign = "of", .shown = node[0].span},
         {Kind::Number, index}, !startsOnLine(node[1], node.token->place.line));
    c.out.emit(node, Op::Add, index, index, c.out.constant(1));
    c.routine.scopes.emplace_back();
    addLocal(c, node, {current, node.constant});
    loopBody(c, node, nullptr, start, cost);
    c.routine.scopes.pop_back();
}

void leaveLoop(Compilation& c, const Node& node) {
    if (c.routine.loops.empty())
        refuse(node.span.place(),
               TRANSLATABLE("core",
                            "“%1” works only inside a for or while loop. To leave a function, use return."),
               {node.text()});
    note(c, node, {.shown = node.span});
    LoopJumps& jumps = c.routine.loops.back();
    (node.kind == NodeKind::Break ? jumps.breaks : jumps.continues).push_back(c.out.emit(node, Op::Jump));
}

void statementUnguarded(Compilation& c, const Node& node) {
    switch (node.kind) {
    case NodeKind::Declare:
        if (c.routine.scopes.empty())
            declareGlobal(c, node);
        else
            addLocal(c, node, declare(c, node, std::nullopt));
        break;
    case NodeKind::Sequence:
        for (const NodePtr& child : node.children)
            statement(c, *child);
        break;
    case NodeKind::Block:
        c.routine.scopes.emplace_back();
        for (const NodePtr& child : node.children)
            statement(c, *child);
        c.routine.scopes.pop_back();
        break;
    case NodeKind::If: ifStatement(c, node); break;
    case NodeKind::Loop: loop(c, node); break;
    case NodeKind::ForOf: forOf(c, node); break;
    case NodeKind::Break:
    case NodeKind::Continue: leaveLoop(c, node); break;
    case NodeKind::Return: returnStatement(c, node); break;
    default: expressionStatement(c, node);
    }
}

} // namespace

void statement(Compilation& c, const Node& node) {
    const std::size_t scopes = c.routine.scopes.size();
    const std::size_t loops = c.routine.loops.size();
    const Temporarily depth(c.depth, deeper(c, node));
    try {
        statementUnguarded(c, node);
    } catch (const Refusal& refusal) {
        // A wrong guess at a list's fields may be the cause, so read on to find the push that tells.
        if (!c.types.guessed || c.formula)
            throw;
        c.putOff = c.putOff.value_or(refusal);
        constexpr int costOfRefusal = 100;
        c.work += costOfRefusal;
        c.routine.scopes.resize(scopes);
        c.routine.loops.resize(loops);
    }
}

Variable declare(Compilation& c, const Node& node, std::optional<int> slot) {
    const Node* source = node.optional(0);
    Variable variable{{}, node.constant, node.stated == Stated::Whole};
    if (source && source->kind == NodeKind::List)
        refuseInFormula(c, node);
    const Operand stated = statedOperand(node.stated);
    const Operand start = !source                          ? Operand{stated.kind, c.out.constant(0)}
                          : source->kind == NodeKind::List ? newList(c, *source, c.types.add(node))
                                                           : value(c, *source);
    if (source && node.stated != Stated::Nothing)
        require(*source, start, stated);
    noteRepeatedVar(c, node);
    if (source && variable.whole)
        noteStoredAsWhole(c, *source);
    variable.isCopy = source && (source->kind == NodeKind::Name || source->kind == NodeKind::Member) &&
                      findVariable(c, source->span.first->text);
    variable.operand = start;
    variable.constant |= start.kind == Kind::Lines;
    variable.operand.slot = slot ? *slot : c.out.allocate(start.width());
    c.out.store(node, {variable.operand, -1, variable.whole}, start);
    note(c, node, {.target = {node.token, node.token}, .shown = source ? source->span : Span{}},
         variable.operand);
    return variable;
}

void note(Compilation& c, const Node& node, Note note, const Operand& result, bool marksLine) {
    if (c.formula || !c.routine.function)
        return;
    note.line = node.span.first->place.line;
    if (result.isValue())
        note.result = result.type();
    note.resultSlot = result.slot;
    c.out.note(node, std::move(note), marksLine);
}

} // namespace motionlab::rule::compiler
