#include "core/sketch/library/library.h"
#include "core/sketch/script/lowering.h"

#include <algorithm>

namespace motionlab::sketch::script {
namespace {

bool spreads(const Node& node) {
    return std::ranges::any_of(node.children,
                               [](const NodePtr& child) { return child && child->kind == NodeKind::Spread; });
}

// After a `?.`, the rest of the chain gives undefined too.
bool mayBeSkipped(const Node& node) {
    const bool isLink =
        node.kind == NodeKind::Member || node.kind == NodeKind::Index || node.kind == NodeKind::Invoke;
    return isLink && (node.has(Mark::Optional) || mayBeSkipped(node[0]));
}

Term unlessNothing(Lowering& l, const Node& node, const Term& subject, Term value) {
    return mayBeSkipped(node) ? l.b.choose(l.b.test(Op::JumpIfNothing, {subject}),
                                           l.b.constant(vm::undefined), std::move(value))
                              : value;
}

Term named(Lowering& l, std::string_view name) {
    const Variable* variable = l.scope->find(name);
    if (!variable)
        refuse(l.b.origin->span.place(),
               TRANSLATABLE("core", "“super” works only inside a class that extends another."));
    return read(l, *variable);
}

Terms withArguments(Lowering& l, const Node& node, Terms first) {
    for (std::size_t i = 1; i < node.children.size(); ++i)
        first.push_back(expression(l, node[i]));
    return first;
}

Term callValue(Lowering& l, const Node& node, Term callee, Term self) {
    Terms parts = termsOf(std::move(callee), std::move(self));
    if (spreads(node))
        parts.push_back(listOf(l, node, 1));
    return l.b.make(Form::Call, spreads(node) ? Op::Apply : Op::CallValue, 0,
                    spreads(node) ? std::move(parts) : withArguments(l, node, std::move(parts)));
}

bool isLibraryName(Lowering& l, const Node& node, std::string_view name) {
    const Variable* variable = l.scope->find(name);
    return node.kind == NodeKind::Name && node.token->is(name) &&
           (!variable || variable->scope == &l.scopes.library);
}

// What would be undefined here, though in p5.js it is something.
bool isLackingMember(Lowering& l, const Node& node) {
    if (node.kind != NodeKind::Member || node.token->place.line == 0 ||
        l.scopes.written.contains(node.text()))
        return false;
    if (isLibraryName(l, node[0], "p5"))
        return !node.token->is("Vector") && !node.token->is("Color") && !node.token->is("Image") &&
               !node.token->is("Graphics");
    return library::lacks("#" + node.text(), Dialect::P5);
}

} // namespace

Term callLibrary(Lowering& l, std::string_view name, Terms arguments) {
    arguments.insert(arguments.begin(),
                     {read(l, l.scopes.library.variables.find(name)->second), l.b.constant(vm::undefined)});
    return l.b.make(Form::Call, Op::CallValue, 0, std::move(arguments));
}

Term listOf(Lowering& l, const Node& node, std::size_t first) {
    Terms items;
    std::size_t i = first;
    for (; i < node.children.size() && (!node.optional(i) || node[i].kind != NodeKind::Spread); ++i)
        items.push_back(node.optional(i) ? expression(l, node[i]) : l.b.constant(vm::hole));
    Terms steps;
    const Term list = l.b.copied(l.b.native("$list", std::move(items)), steps);
    for (; i < node.children.size(); ++i) {
        const bool isSpread = node.optional(i) && node[i].kind == NodeKind::Spread;
        Term item =
            node.optional(i) ? expression(l, isSpread ? node[i][0] : node[i]) : l.b.constant(vm::hole);
        steps.push_back(l.b.native(isSpread ? "$spread" : "$append", termsOf(list, std::move(item))));
    }
    steps.push_back(list);
    return l.b.sequence(std::move(steps));
}

Term access(Lowering& l, const Node& node, Terms& steps, Term* self) {
    const Builder::At at(l.b, node);
    if (isLackingMember(l, node))
        return l.b.stop(lacking(node.span.text()));
    const bool isSuper = node[0].kind == NodeKind::Name && node[0].token->is("super");
    Term object = !isSuper           ? expression(l, node[0])
                  : l.inStaticMethod ? named(l, parentName)
                                     : field(l, named(l, parentName), "prototype");
    if (self || mayBeSkipped(node))
        object = l.b.held(std::move(object), steps);
    if (self)
        *self = isSuper ? named(l, "this") : object;
    const Term subject = mayBeSkipped(node) ? object : Term();
    return unlessNothing(l, node, subject,
                         node.kind == NodeKind::Member
                             ? field(l, std::move(object), node.text())
                             : l.b.compute(Op::GetIndex, std::move(object), expression(l, node[1])));
}

Term invoke(Lowering& l, const Node& node) {
    const Node& callee = node[0];
    const Term nobody = l.b.constant(vm::undefined);
    if (callee.kind == NodeKind::Name && callee.token->is("super")) {
        Term call = callValue(l, node, named(l, parentName), named(l, "this"));
        return l.b.sequence(termsOf(std::move(call), setFields(l)));
    }
    if (callee.token->is("$apply") && callee.token->place.line == 0)
        return l.b.make(Form::Call, Op::Apply, 0, withArguments(l, node, {}));
    if (const int native = spreads(node) ? -1 : nativeIn(l, callee); native >= 0)
        return l.b.make(Form::Call, Op::CallNative, native, withArguments(l, node, {nobody}));
    const bool isMethod =
        (callee.kind == NodeKind::Member || callee.kind == NodeKind::Index) && !nameIn(callee, *l.scope);
    if (isMethod && callee.kind == NodeKind::Member && !callee[0].token->is("super") && !spreads(node) &&
        !mayBeSkipped(node) && !isLackingMember(l, callee))
        return l.b.make(Form::Call, Op::CallMethod, l.b.name(callee.text()),
                        withArguments(l, node, termsOf(expression(l, callee[0]))));
    Terms steps;
    Term self = nobody;
    Term value = isMethod ? access(l, callee, steps, &self) : expression(l, callee);
    const Term called = l.b.held(std::move(value), steps);
    steps.push_back(unlessNothing(l, node, called, callValue(l, node, called, self)));
    return l.b.sequence(std::move(steps));
}

Term construct(Lowering& l, const Node& node) {
    if (isLibraryName(l, node[0], "p5")) {
        l.started = true;
        return node.children.size() == 1 ? l.b.constant(vm::undefined) : l.b.stop(lacking("new p5(sketch)"));
    }
    Terms steps;
    const Term constructor = l.b.copied(expression(l, node[0]), steps);
    const Term made = l.b.copied(l.b.compute(Op::NewInstance, constructor), steps);
    steps.push_back(l.b.compute(Op::ObjectOr, callValue(l, node, constructor, made), made));
    return l.b.sequence(std::move(steps));
}

} // namespace motionlab::sketch::script
