#include "core/sketch/java/checker.h"

namespace motionlab::sketch::java {
namespace {

Type localType(Checker& c, const Node& node) {
    return declaredType(c, node, *c.context->owner, c.context->method ? c.context->method->node : nullptr);
}

bool isInferred(const Node& declaration) {
    return declaration.type->token->is("var");
}

Term localVariable(Checker& c, const Node& node) {
    if (isInferred(node) && node.optional(0)) {
        Typed start = value(c, node[0]);
        const Type type =
            start.type.is(Base::Null) || start.type.is(Base::Lambda) ? libraryType(c, "Object") : start.type;
        Term term = convert(c, std::move(start), type);
        Local& local = declareLocal(c, node, type);
        local.assigned = true;
        return c.b.set(c.b.local(local.index), std::move(term));
    }
    const Type type = localType(c, node);
    const Term variable = c.b.local(declareLocal(c, node, type).index);
    Term start =
        node.optional(0) ? valueAs(c, node[0], type) : c.b.constant(type.isReference() ? vm::null : Value());
    findLocal(*c.context, node.text())->assigned = node.optional(0) != nullptr;
    return c.b.set(variable, std::move(start));
}

Term loop(Checker& c, const Node& node) {
    Term start = node.optional(0) ? statement(c, node[0]) : Term();
    return c.b.sequence(
        termsOf(std::move(start),
                c.b.loop(
                    node.has(Mark::TestsLast),
                    node.optional(1) ? [&] { return Builder::tested(node[1], condition(c, node[1])); }
                                     : std::function<Term()>(),
                    [&] { return guarded(c, node[3]); },
                    [&] { return node.optional(2) ? statement(c, node[2]) : Term(); })));
}

// An array or an ArrayList is gone through by index, and anything else by its iterator.
Term forEach(Checker& c, const Node& node) {
    Builder& b = c.b;
    Typed subject = value(c, node[0]);
    const Class& iterable = complete(c, *libraryType(c, "Iterable").info);
    const bool isList = !c.extendsLibrary && asParent(c, subject.type, *libraryType(c, "ArrayList").info);
    if (node[2].kind != NodeKind::Declare)
        refuse(node[2].span.place(), TRANSLATABLE("core", "A “%1” is missing after “%2”."), {"Type", "("});
    if (!subject.type.isArray() && !asParent(c, subject.type, iterable))
        refuseType(subject, "[] / ArrayList");
    const Type itemType = subject.type.isArray() ? subject.type.element()
                                                 : bindingsOf(c, subject.type, iterable).begin()->second;
    Terms steps;
    std::function<Term()> more;
    std::function<Term()> advance;
    Typed item{{}, itemType, &node[0]};
    if (subject.type.isArray() || isList) {
        const Builder::At at(b, node[0]);
        const Term items = b.copied(
            isList ? b.compute(Op::Load, std::move(subject.term), 0) : std::move(subject.term), steps);
        const Term length = b.copied(b.compute(Op::Length, items), steps);
        const Term index = b.copied(b.constant(0), steps);
        item.term = b.compute(Op::Item, items, index);
        more = [&b, index, length] { return b.order("<", index, length); };
        // Java notices the change unless it leaves nothing more to go through.
        advance = [=, &b] {
            const Term now = b.compute(Op::Length, items);
            const Term next = b.set(index, b.compute(Op::Add, index, b.constant(1)));
            const Term changed = b.choose(b.test(Op::JumpIfSame, {now, index}), b.set(length, index),
                                          b.native("$changedMeanwhile", {}));
            return isList ? b.sequence(
                                {next, b.choose(b.negation(b.test(Op::JumpIfSame, {now, length})), changed)})
                          : next;
        };
    } else {
        Typed iterator = callMethod(c, node, std::move(subject), "iterator");
        iterator.term = b.copied(std::move(iterator.term), steps);
        item.term = callMethod(c, node, iterator, "next").term;
        more = [&c, &node, iterator] { return callMethod(c, node, iterator, "hasNext").term; };
    }
    const Type type = isInferred(node[2]) ? itemType : localType(c, node[2]);
    Local& local = declareLocal(c, node[2], type);
    local.assigned = true;
    const Term take = b.set(b.local(local.index), convert(c, std::move(item), type));
    steps.push_back(b.loop(
        false, more, [&] { return b.sequence(termsOf(take, guarded(c, node[1]))); }, advance));
    return b.sequence(std::move(steps));
}

Term switchOf(Checker& c, const Node& node) {
    Typed subject = unboxed(c, value(c, node[0]));
    const bool isEnum = subject.type.is(Base::Class) && complete(c, *subject.type.info).node->has(Mark::Enum);
    if (!isEnum && !isString(subject.type) && !isAssignable(c, subject.type, {Base::Int}, false))
        refuseType(subject, "int");
    Terms steps;
    subject.term = c.b.copied(std::move(subject.term), steps);
    const auto matches = [&](const Node& label) {
        if (isString(subject.type))
            return callMethod(c, node, subject, "equals", {value(c, label)}).term;
        const Field* constant = isEnum ? findField(c, *subject.type.info, label.text()) : nullptr;
        if (isEnum && (!constant || !constant->isStatic))
            refuseMember(c, label, subject.type);
        return c.b.test(
            isEnum ? Op::JumpIfIdentical : Op::JumpIfSame,
            termsOf(subject.term, isEnum ? c.b.global(constant->index) : valueAs(c, label, {Base::Int})));
    };
    steps.push_back(c.b.switchOf(node, matches, [&](const Node& inside) { return statement(c, inside); }));
    return c.b.sequence(std::move(steps));
}

Term catchers(Checker& c, const Node& node, std::size_t index, const Term& thrown) {
    if (index == node.children.size())
        return c.b.exit(Op::Throw, thrown);
    const Node& clause = node[index];
    Term fits = c.b.truth(false);
    Type type;
    for (std::size_t i = 0; i + 1 < clause.children.size(); ++i) {
        type = localType(c, clause[i]);
        convert(c, {{}, type, &clause[i]}, libraryType(c, "Throwable"));
        fits = c.b.junction("||", std::move(fits),
                            c.b.native("$isInstance", {thrown, c.b.constant(type.info->number)}));
    }
    c.context->scopes.emplace_back();
    declareLocal(c, clause[clause.children.size() - 2],
                 clause.children.size() > 2 ? libraryType(c, "Exception") : type, thrown.number)
        .assigned = true;
    Term handled = statement(c, *clause.children.back());
    c.context->scopes.pop_back();
    return c.b.choose(std::move(fits), std::move(handled), catchers(c, node, index + 1, thrown));
}

Term returnOf(Checker& c, const Node& node) {
    const Type result = c.context->method ? c.context->method->result : Type();
    if (result.is(Base::Void) && node.optional(0))
        refuse(node.span.place(),
               TRANSLATABLE(
                   "core",
                   "A void function hands nothing back. In place of void, write the type of this value."));
    if (!result.is(Base::Void) && !node.optional(0))
        refuse(node.span.place(), TRANSLATABLE("core", "A value is missing after “%1”."), {"return"});
    return c.b.returnOf(node.optional(0) ? valueAs(c, node[0], result) : c.b.constant(vm::undefined));
}

Term children(Checker& c, const Node& node) {
    std::vector<const Node*> nodes;
    for (const NodePtr& child : node.children)
        nodes.push_back(child.get());
    return statements(c, nodes);
}

Term inScope(Checker& c, const Node& node, Term (*check)(Checker&, const Node&)) {
    c.context->scopes.emplace_back();
    Term term = check(c, node);
    c.context->scopes.pop_back();
    return term;
}

} // namespace

Term statements(Checker& c, std::span<const Node* const> nodes) {
    const std::size_t scopes = c.context->scopes.size();
    const std::size_t ways = c.b.body->ways.size();
    Terms steps;
    try {
        for (const Node* node : nodes) {
            // Variables that are declared together belong to the statements around them.
            const bool declares = node->kind == NodeKind::Sequence && !node->children.empty() &&
                                  (*node)[0].kind == NodeKind::Declare;
            for (std::size_t i = 0; i < (declares ? node->children.size() : 1); ++i)
                steps.push_back(statement(c, declares ? (*node)[i] : *node));
        }
    } catch (const Lack& missing) {
        // What follows can never run, so it is not checked.
        c.context->scopes.resize(scopes);
        c.b.body->ways.resize(ways);
        steps.push_back(c.b.stopFor(missing.problem));
    }
    return c.b.sequence(std::move(steps));
}

Term guarded(Checker& c, const Node& node) {
    return statements(c, std::array{&node});
}

Term statement(Checker& c, const Node& node) {
    const Builder::At at(c.b, node);
    switch (node.kind) {
    case NodeKind::Declare:
        noteType(c, node, node.dimensions + node.type->dimensions == 0 ? node.type->text() : "");
        return Builder::told(node,
                             c.context->scopes.empty() ? topLevelVariable(c, node) : localVariable(c, node));
    case NodeKind::Sequence: return children(c, node);
    case NodeKind::Block: return inScope(c, node, children);
    case NodeKind::If: {
        Term test = Builder::tested(node[0], condition(c, node[0]));
        Term then = guarded(c, node[1]);
        return c.b.choose(std::move(test), std::move(then), node.optional(2) ? guarded(c, node[2]) : Term());
    }
    case NodeKind::Loop: return inScope(c, node, loop);
    case NodeKind::ForOf: return inScope(c, node, forEach);
    case NodeKind::Switch: return inScope(c, node, switchOf);
    case NodeKind::Labeled: return c.b.labeled(node, [&] { return statement(c, node[0]); });
    case NodeKind::Break:
    case NodeKind::Continue: return Builder::told(node, c.b.breakOrContinue(node));
    case NodeKind::Return: return Builder::told(node, returnOf(c, node));
    case NodeKind::Throw: return c.b.exit(Op::Throw, valueAs(c, node[0], libraryType(c, "Throwable")));
    case NodeKind::Try:
        return c.b.tryOf(
            node, [&](const Node& inside) { return statement(c, inside); },
            [&](const Term& thrown) { return catchers(c, node, 2, thrown); });
    case NodeKind::Class:
        if (!c.context->scopes.empty())
            lack(node, "void f() { class " + node.text() + " { … } }");
        return {};
    case NodeKind::Import: return {};
    case NodeKind::Function:
        if (!node.has(Mark::Arrow) && c.context->scopes.empty())
            return {};
        if (!node.has(Mark::Arrow))
            refuse(node.token->place,
                   TRANSLATABLE("core",
                                "A function cannot stand inside another. A “}” may be missing above “%1”."),
                   {node.text()});
        [[fallthrough]];
    default: return Builder::told(node, effect(c, node));
    }
}

} // namespace motionlab::sketch::java
