#include "core/rule/compiler.h"

namespace motionlab::rule {
namespace {

// Whether the first thing that `body` does stands on this line.
bool startsOnLine(const Node& body, int line) {
    return !body.children.empty() && body[0].span.first->place.line == line;
}

} // namespace

void Compiler::statement(const Node& node) {
    const std::size_t scopes = context_.scopes.size();
    const std::size_t loops = context_.loops.size();
    const Temporarily depth(depth_, deeper(node));
    try {
        statementUnguarded(node);
    } catch (const Refusal& refusal) {
        // A wrong guess at a list's fields may be the cause, so read on to find the push that tells.
        if (!guessed_ || formula_)
            throw;
        putOff_ = putOff_.value_or(refusal);
        constexpr int costOfRefusal = 100;
        work_ += costOfRefusal;
        context_.scopes.resize(scopes);
        context_.loops.resize(loops);
    }
}

void Compiler::statementUnguarded(const Node& node) {
    switch (node.kind) {
    case NodeKind::Declare:
        if (context_.scopes.empty())
            declareGlobal(node);
        else
            addLocal(node, declare(node, std::nullopt));
        break;
    case NodeKind::Sequence:
        for (const NodePtr& child : node.children)
            statement(*child);
        break;
    case NodeKind::Block:
        context_.scopes.emplace_back();
        for (const NodePtr& child : node.children)
            statement(*child);
        context_.scopes.pop_back();
        break;
    case NodeKind::If: ifStatement(node); break;
    case NodeKind::Loop: loop(node); break;
    case NodeKind::ForOf: forOf(node); break;
    case NodeKind::Break:
    case NodeKind::Continue: leaveLoop(node); break;
    case NodeKind::Return: returnStatement(node); break;
    default: expressionStatement(node);
    }
}

void Compiler::expressionStatement(const Node& node) {
    if (node.kind == NodeKind::Assign || node.kind == NodeKind::Increment) {
        assignment(node, true);
    } else if (node.kind == NodeKind::Call && functions_.contains(node.text())) {
        const Temporarily announced(announcedCall_, &node);
        expression(node);
    } else {
        const bool changedRecords = std::exchange(context_.effects.changesRecords, false);
        const Operand result = expression(node);
        const bool callsBuiltIn = node.kind == NodeKind::Call || node.kind == NodeKind::MathCall;
        if (callsBuiltIn && result.kind != Kind::Nothing && !context_.effects.changesRecords)
            refuse(node.span.place(),
                   TRANSLATABLE("core",
                                "“%1” hands back a new value and changes nothing. Store the result: x = %2;"),
                   {node.text(), node.span.text()});
        context_.effects.changesRecords |= changedRecords;
        note(node, {.shown = node.span}, result);
    }
}

Compiler::Variable Compiler::declare(const Node& node, std::optional<int> slot) {
    const Node* source = node.optional(0);
    Variable variable{{}, node.constant, node.stated == Stated::Whole};
    const Operand stated{node.stated == Stated::Boolean ? Kind::Boolean : Kind::Number};
    const Operand start = !source                          ? Operand{stated.kind, out_.constant(0)}
                          : source->kind == NodeKind::List ? newList(*source, newListType(node))
                                                           : value(*source);
    if (source && node.stated != Stated::Nothing)
        require(*source, start, stated);
    variable.operand = start;
    variable.constant |= start.kind == Kind::Lines;
    variable.operand.slot = slot ? *slot : out_.allocate(start.width());
    store(node, {variable.operand, -1, variable.whole}, start);
    note(node, {.target = {node.token, node.token}, .shown = source ? source->span : Span{}},
         variable.operand);
    return variable;
}

int Compiler::test(const Node& condition, const Node& body) {
    const Operand truth = this->condition(condition);
    note(condition, {.shown = condition.span}, truth, !startsOnLine(body, condition.span.first->place.line));
    return out_.emit(condition, Op::JumpUnless, 0, truth.slot);
}

void Compiler::ifStatement(const Node& node) {
    int skip = test(node[0], node[1]);
    statement(node[1]);
    if (const Node* otherwise = node.optional(2)) {
        out_.land(std::exchange(skip, out_.emit(node, Op::Jump)));
        statement(*otherwise);
    }
    out_.land(skip);
}

void Compiler::loop(const Node& node) {
    context_.scopes.emplace_back();
    if (node.optional(0))
        statement(node[0]);
    const int start = out_.here();
    const int cost = out_.cost();
    LoopJumps jumps;
    if (node.optional(1))
        jumps.breaks.push_back(test(node[1], node[3]));
    context_.loops.push_back(jumps);
    loopBody(node, node.optional(2), start, cost);
    context_.scopes.pop_back();
}

void Compiler::forOf(const Node& node) {
    // The loop stays with this list, whatever its name is given meanwhile.
    const Operand records = copied(node, list(node[0]));
    const int index = copied(node, {Kind::Number, out_.constant(0)}).slot;
    const int start = out_.here();
    const int cost = out_.cost();
    const int more = out_.compute(node, Op::Less, index, length(node, records).slot);
    context_.loops.push_back({{out_.emit(node, Op::JumpUnless, 0, more)}, {}});
    const Op fetch = records.kind == Kind::Lines ? Op::LineItem : Op::Item;
    const Operand current = itemOf(records, out_.compute(node[0], fetch, records.slot, index));
    note(node, {.target = {node.token, node.token}, .sign = "of", .shown = node[0].span},
         {Kind::Number, index}, !startsOnLine(node[1], node.token->place.line));
    out_.emit(node, Op::Add, index, index, out_.constant(1));
    context_.scopes.emplace_back();
    addLocal(node, {current, node.constant});
    loopBody(node, nullptr, start, cost);
    context_.scopes.pop_back();
}

void Compiler::loopBody(const Node& node, const Node* advance, int start, int costAtStart) {
    statement(*node.children.back());
    for (const int jump : context_.loops.back().continues)
        out_.land(jump);
    if (advance)
        statement(*advance);
    // Going round costs something too, so that an empty endless loop stops as soon as any other.
    constexpr int turnCost = 6;
    out_.emit(node, Op::Repeat, start, out_.cost() - costAtStart + turnCost);
    for (const int jump : context_.loops.back().breaks)
        out_.land(jump);
    context_.loops.pop_back();
}

void Compiler::leaveLoop(const Node& node) {
    if (context_.loops.empty())
        refuse(node.span.place(),
               TRANSLATABLE("core",
                            "“%1” works only inside a for or while loop. To leave a function, use return."),
               {node.text()});
    note(node, {.shown = node.span});
    LoopJumps& jumps = context_.loops.back();
    (node.kind == NodeKind::Break ? jumps.breaks : jumps.continues).push_back(out_.emit(node, Op::Jump));
}

void Compiler::note(const Node& node, Note note, const Operand& result, bool marksLine) {
    if (formula_ || !context_.function)
        return;
    note.line = node.span.first->place.line;
    if (result.isValue())
        note.result = result.type();
    note.resultSlot = result.slot;
    out_.note(node, std::move(note), marksLine);
}

} // namespace motionlab::rule
