#include "core/sketch/script/lowering.h"

namespace motionlab::sketch::script {
namespace {

// A function that was made in one turn of the loop keeps that turn's variables.
Term nextTurn(Lowering& l, const Node& node) {
    Terms steps;
    for (auto& [name, variable] : l.scope->variables) {
        if (variable.captured) {
            const Term record = l.b.copied(l.b.newRecord(1), steps);
            steps.push_back(l.b.store(Op::Store, record, 0, read(l, variable)));
            steps.push_back(l.b.set(recordOf(l, variable), record));
        }
    }
    steps.push_back(node.optional(2) && node.kind == NodeKind::Loop ? statement(l, node[2]) : Term());
    return l.b.sequence(std::move(steps));
}

void loop(Lowering& l, const Node& node, Terms& steps) {
    if (node.optional(0))
        steps.push_back(statement(l, node[0]));
    steps.push_back(l.b.loop(
        node.has(Mark::TestsLast),
        node.optional(1) ? [&] { return Builder::tested(node[1], condition(l, node[1])); }
                         : std::function<Term()>(),
        [&] { return statement(l, node[3]); }, [&] { return nextTurn(l, node); }));
}

void forOf(Lowering& l, const Node& node, Terms& steps) {
    Term subject = expression(l, node[0]);
    const Term items = l.b.copied(
        l.b.native(node.has(Mark::Keys) ? "Object.keys" : "$items", termsOf(std::move(subject))), steps);
    const Term index = l.b.copied(l.b.constant(0), steps);
    steps.push_back(l.b.loop(
        false, [&] { return l.b.order("<", index, l.b.compute(Op::Length, items)); },
        [&] {
            Term item = l.b.compute(Op::GetIndex, items, index);
            Term taken = node[2].kind == NodeKind::Declare ? declaration(l, node[2], std::move(item))
                                                           : assign(l, node[2], std::move(item), false);
            return l.b.sequence(termsOf(std::move(taken), statement(l, node[1])));
        },
        [&] {
            return l.b.sequence(
                termsOf(l.b.set(index, l.b.compute(Op::Add, index, l.b.constant(1))), nextTurn(l, node)));
        }));
}

void switchOf(Lowering& l, const Node& node, Terms& steps) {
    const Term subject = l.b.copied(expression(l, node[0]), steps);
    steps.push_back(l.b.switchOf(
        node,
        [&](const Node& value) { return l.b.test(Op::JumpIfSame, termsOf(subject, expression(l, value))); },
        [&](const Node& inside) { return statement(l, inside); }));
}

Term tryOf(Lowering& l, const Node& node) {
    return l.b.tryOf(
        node, [&](const Node& inside) { return statement(l, inside); },
        [&](const Term& thrown) {
            const Node& clause = node[2];
            return scoped(l, clause, [&](Terms& steps) {
                if (clause.children.size() > 1)
                    steps.push_back(declaration(l, clause[0], thrown));
                steps.push_back(statement(l, *clause.children.back()));
            });
        });
}

Term variable(Lowering& l, const Node& node) {
    Term set =
        node.has(Mark::Var) && !node.optional(0)
            ? Term()
            : declaration(l, node, node.optional(0) ? expression(l, node[0]) : l.b.constant(vm::undefined));
    if (l.scope != &l.scopes.sketch || node.optional(1))
        return set;
    const auto name = std::ranges::find(l.unit.names, node.text(), &TopName::name);
    return name == l.unit.names.end() ? set : l.b.sequence(termsOf(std::move(set), l.b.applySetting(*name)));
}

} // namespace

Term declaration(Lowering& l, const Node& node, Term value) {
    const Builder::At at(l.b, node);
    return assign(l, node.optional(1) ? node[1] : node, std::move(value), true);
}

Term statement(Lowering& l, const Node& node) {
    const Builder::At at(l.b, node);
    const auto each = [&](Terms& steps) {
        for (const NodePtr& child : node.children)
            steps.push_back(statement(l, *child));
    };
    switch (node.kind) {
    case NodeKind::Declare: return Builder::told(node, variable(l, node));
    case NodeKind::Sequence: {
        Terms steps;
        each(steps);
        return l.b.sequence(std::move(steps));
    }
    case NodeKind::Block: return scoped(l, node, each);
    case NodeKind::If: {
        Term test = Builder::tested(node[0], condition(l, node[0]));
        Term then = statement(l, node[1]);
        return l.b.choose(std::move(test), std::move(then),
                          node.optional(2) ? statement(l, node[2]) : Term());
    }
    case NodeKind::Loop: return scoped(l, node, [&](Terms& steps) { loop(l, node, steps); });
    case NodeKind::ForOf: return scoped(l, node, [&](Terms& steps) { forOf(l, node, steps); });
    case NodeKind::Switch: return scoped(l, node, [&](Terms& steps) { switchOf(l, node, steps); });
    case NodeKind::Labeled: return l.b.labeled(node, [&] { return statement(l, node[0]); });
    case NodeKind::Break:
    case NodeKind::Continue: return Builder::told(node, l.b.breakOrContinue(node));
    case NodeKind::Return:
        if (l.scope->function == &l.scopes.sketch)
            refuse(node.token->place,
                   TRANSLATABLE("core", "“return” works only inside a function. Check the braces above it."));
        return Builder::told(
            node, l.b.returnOf(node.optional(0) ? expression(l, node[0]) : l.b.constant(vm::undefined)));
    case NodeKind::Throw: return l.b.exit(Op::Throw, expression(l, node[0]));
    case NodeKind::Try: return tryOf(l, node);
    case NodeKind::Function: return {};
    default: return Builder::told(node, effect(l, node));
    }
}

} // namespace motionlab::sketch::script
