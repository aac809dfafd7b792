#include "core/sketch/script/lowering.h"

#include <utility>

// Functions, classes and objects.
namespace motionlab::sketch::script {
namespace {

// A guess at how many properties it gives `this`.
int propertiesSetIn(const Node& node) {
    int count =
        node.kind == NodeKind::Assign && node[0].kind == NodeKind::Member && node[0][0].token->is("this") ? 1
                                                                                                          : 0;
    for (const NodePtr& child : node.children)
        count += child && (child->kind != NodeKind::Function || node.kind == NodeKind::Function)
                     ? propertiesSetIn(*child)
                     : 0;
    return count;
}

Term defineMember(Lowering& l, const Term& object, const Node& member) {
    const Builder::At at(l.b, member);
    Term key = keyOf(l, member);
    Term value = member.optional(0) ? expression(l, member[0]) : l.b.constant(vm::undefined);
    if (member.has(Mark::Getter) || member.has(Mark::Setter)) {
        l.b.executable.hasSetters = true;
        return l.b.native("$defineAccessor", termsOf(object, std::move(key), std::move(value),
                                                     l.b.constant(member.has(Mark::Setter) ? 1 : 0)));
    }
    // A method takes the place of its parent's getter, where an assignment would not.
    if (member.token->kind != TokenKind::Name || (member.optional(0) && member[0].has(Mark::Method)))
        return l.b.native("$define", termsOf(object, std::move(key), std::move(value)));
    return l.b.store(Op::SetField, object, l.b.name(member.text()), std::move(value));
}

void parameters(Lowering& l, const Node& node, Scope& scope, Terms& steps) {
    const auto count = static_cast<int>(node.children.size()) - 1;
    const Term itself = l.b.local(count + 1);
    const Term all = l.b.local(count + 2);
    for (auto& [name, variable] : scope.variables) {
        const bool listed = name == "arguments" && !variable.token;
        l.b.body->routine.listsArguments |= listed && variable.read;
        if (!variable.token || variable.declaration == &node)
            bind(l, variable, name == "this" ? l.b.local(0) : listed ? all : itself, steps, true);
    }
    for (int i = 0; i < count; ++i) {
        Variable* plain =
            node[i].optional(1) || node[i].has(Mark::Rest) ? nullptr : scope.find(node[i].text());
        if (plain)
            bind(l, *plain, l.b.local(i + 1), steps, !node[i].optional(0));
    }
    enter(l, scope, steps);
    for (int i = 0; i < count; ++i) {
        const Node& parameter = node[i];
        const Term given = l.b.local(i + 1);
        l.b.body->routine.listsArguments |= parameter.has(Mark::Rest);
        if (parameter.has(Mark::Rest))
            steps.push_back(declaration(l, parameter, l.b.native("$rest", {all, l.b.constant(i)})));
        else if (parameter.optional(0))
            steps.push_back(
                declaration(l, parameter,
                            l.b.choose(l.b.test(Op::JumpIfSame, {given, l.b.constant(vm::undefined)}),
                                       expression(l, parameter[0]), given)));
        else if (parameter.optional(1))
            steps.push_back(declaration(l, parameter, given));
    }
}

Term bodyOf(Lowering& l, const Node& node, Scope& scope) {
    Terms steps;
    l.firstCapture = l.b.body->locals;
    const Term record = scope.captures.empty() ? Term() : l.b.local(static_cast<int>(node.children.size()));
    for (std::size_t i = 0; i < scope.captures.size(); ++i)
        steps.push_back(l.b.set(l.b.newLocal(), l.b.compute(Op::Captured, record, static_cast<int>(i))));
    parameters(l, node, scope, steps);
    const Node* body = node.children.back().get();
    if (node.has(Mark::Constructor)) {
        const bool extends = scope.parent->node->optional(0) != nullptr;
        if (extends && !body)
            steps.push_back(l.b.make(Form::Call, Op::Apply, 0,
                                     {read(l, *scope.find(parentName)), read(l, *scope.find("this")),
                                      read(l, *scope.find("arguments"))}));
        if (!extends || !body)
            steps.push_back(setFields(l));
    }
    if (body && body->kind != NodeKind::Block)
        steps.push_back(l.b.returnOf(expression(l, *body)));
    else if (body)
        for (const NodePtr& child : body->children)
            steps.push_back(child->kind == NodeKind::FieldValue
                                ? defineMember(l, read(l, *scope.find("this")), *child)
                                : statement(l, *child));
    return l.b.sequence(std::move(steps));
}

// A function that a run has made can go on after an edit only if it still captures the same variables.
void addKey(Lowering& l, const Node& node, const Scope& scope, int routine) {
    std::vector<std::string>& keys = l.unit.routineKeys;
    keys.resize(routine + 1);
    if (!l.unit.watched)
        return;
    std::string key = node.token->place.line > 0 ? "" : "$";
    for (const Scope* around = &scope; !around->isGlobal; around = around->parent)
        if (around->function == around || around->node->kind == NodeKind::Class)
            key += (around->node->has(Mark::Arrow) ? "=>" : around->node->text()) + ' ';
    for (const Variable* captured : scope.captures)
        key += (captured->token ? captured->token->text : "this") + ',';
    keys[routine] = unusedKey(keys, key);
}

// For `x.constructor.name`.
Term withName(Lowering& l, const Node& node, Term made) {
    if (node.has(Mark::Unnamed) || !l.unit.mentioned.contains("name") ||
        !l.unit.mentioned.contains("constructor"))
        return made;
    Terms steps;
    const Term held = l.b.copied(std::move(made), steps);
    steps.push_back(l.b.store(Op::SetField, held, l.b.name("name"), l.b.text(node.text())));
    steps.push_back(held);
    return l.b.sequence(std::move(steps));
}

} // namespace

Term keyOf(Lowering& l, const Node& member) {
    if (member.optional(1))
        return expression(l, member[1]);
    if (member.token->kind == TokenKind::Number)
        return l.b.constant(numberOf(*member.token));
    const bool isName = member.token->kind == TokenKind::Name;
    isName ? l.b.name(member.text()) : l.b.name(lettersOf(*member.token));
    return isName ? l.b.text(member.text()) : l.b.text(lettersOf(*member.token));
}

Term setFields(Lowering& l) {
    const Variable* setter = l.scope->find(fieldSetterName);
    if (!setter->scope->node->optional(2))
        return {};
    if (!l.scope->function->node->has(Mark::Constructor))
        refuseLacking(l.b.origin->span.place(), "() => super()");
    return l.b.make(Form::Call, Op::CallValue, 0, {read(l, *setter), read(l, *l.scope->find("this"))});
}

Term function(Lowering& l, const Node& node) {
    Scope& scope = l.scopes.inner.at(&node);
    const int routine = l.b.newRoutine(static_cast<int>(node.children.size()) - 1);
    addKey(l, node, scope, routine);
    {
        const Builder::At at(l.b, node, routine);
        Scope* const outer = std::exchange(l.scope, &scope);
        const int outerCapture = l.firstCapture;
        const bool wasStatic = std::exchange(
            l.inStaticMethod, node.has(Mark::Arrow) ? l.inStaticMethod : node.has(Mark::Static));
        if (node.has(Mark::Constructor) || (!node.has(Mark::Arrow) && !node.has(Mark::Method)))
            l.b.body->routine.room = propertiesSetIn(node);
        l.b.body->term = bodyOf(l, node, scope);
        l.scope = outer;
        l.firstCapture = outerCapture;
        l.inStaticMethod = wasStatic;
    }
    const Builder::At at(l.b, node);
    Terms steps;
    const Term record = scope.captures.empty()
                            ? l.b.constant(vm::undefined)
                            : l.b.copied(l.b.newRecord(static_cast<int>(scope.captures.size())), steps);
    for (std::size_t i = 0; i < scope.captures.size(); ++i)
        steps.push_back(l.b.store(Op::Store, record, static_cast<int>(i), recordOf(l, *scope.captures[i])));
    Term made = l.b.compute(Op::NewFunction, record, routine);
    steps.push_back(node.has(Mark::Method) ? std::move(made) : withName(l, node, std::move(made)));
    return l.b.sequence(std::move(steps));
}

Term classOf(Lowering& l, const Node& node) {
    return scoped(l, node, [&](Terms& steps) {
        const Variable& parent = *l.scope->find(parentName);
        steps.push_back(
            write(l, parent, node.optional(0) ? expression(l, node[0]) : *libraryValue(l, "Object")));
        if (node.optional(2))
            steps.push_back(write(l, *l.scope->find(fieldSetterName), function(l, node[2])));
        const std::size_t routine = l.b.bodies.size();
        const Term made = l.b.copied(withName(l, node, function(l, node[1])), steps);
        l.b.bodies[routine].routine.room +=
            node.optional(2) ? static_cast<int>(node[2][0].children.size()) : 0;
        if (node.optional(0))
            steps.push_back(l.b.native("$extend", {made, read(l, parent)}));
        // Its static members may use its name.
        if (!node.has(Mark::Unnamed))
            steps.push_back(write(l, *l.scope->find(node.text()), made));
        const Term prototype = l.b.copied(field(l, made, "prototype"), steps);
        for (const bool methods : {true, false})
            for (std::size_t i = 3; i < node.children.size(); ++i)
                if (methods == (node[i].optional(0) && node[i][0].has(Mark::Method)))
                    steps.push_back(defineMember(l, node[i].has(Mark::Static) ? made : prototype, node[i]));
        steps.push_back(made);
    });
}

Term objectOf(Lowering& l, const Node& node) {
    Terms steps;
    const Term object = l.b.copied(l.b.compute(Op::NewObject, l.b.global(vm::slot::objectPrototype),
                                               std::max(static_cast<int>(node.children.size()), 2)),
                                   steps);
    for (const NodePtr& member : node.children)
        steps.push_back(member->kind == NodeKind::Spread
                            ? callLibrary(l, "$copyInto", termsOf(object, expression(l, (*member)[0])))
                            : defineMember(l, object, *member));
    steps.push_back(object);
    return l.b.sequence(std::move(steps));
}

} // namespace motionlab::sketch::script
