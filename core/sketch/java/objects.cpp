#include "core/sketch/java/checker.h"

// `new`, and lambdas, which are objects of a class with one method.
namespace motionlab::sketch::java {
namespace {

// With the objects around it, and copies of the variables that it uses.
Term allocate(Checker& c, const Node& node, Class& info, Terms& steps) {
    const Term self = c.b.copied(c.b.newRecord(static_cast<int>(info.cells.size()), info.number), steps);
    for (const Class* part = &info; part; part = part->parent()) {
        if (part->outerCell < 0)
            continue;
        std::optional<Term> outer;
        forEachAround(c, [&](Class& around, const std::optional<Term>& object) {
            outer = asParent(c, typeOf(around), *part->outer) ? object : std::nullopt;
            return outer.has_value();
        });
        if (!outer)
            refuseStatic(node);
        steps.push_back(c.b.store(Op::Store, self, part->outerCell, *outer));
    }
    for (const auto& [local, cell] : info.captures)
        steps.push_back(c.b.store(Op::Store, self, cell, c.b.local(local->index)));
    return self;
}

// Its methods are checked at once, while the variables around it are known.
Class& unnamedClass(Checker& c, const Node& node, const Type& type) {
    Class& info = newClass(c, node, c.context->owner);
    info.enclosing = c.context;
    if (complete(c, *type.info).isInterface())
        info.parents.push_back(libraryType(c, "Object"));
    info.parents.push_back(type);
    for (const NodePtr& child : node.children)
        if (child && child->kind == NodeKind::Class && node.kind == NodeKind::Class)
            lack(*child, "class " + child->text());
    return complete(c, info);
}

void checkUnnamed(Checker& c, Class& info) {
    for (auto& [title, method] : info.methods)
        if (!method.isAbstract() && !(info.isLambda() && method.isConstructor))
            checkBody(c, method);
}

} // namespace

Typed newObject(Checker& c, const Node& node, const Type& type) {
    if (!type.is(Base::Class) || type.variable)
        refuse(node.span.place(), TRANSLATABLE("core", "A “%1” is missing after “%2”."), {"[", type.text()});
    Class& named = complete(c, *type.info);
    // These are no records, so the library has functions that give one.
    if (named.isLibrary && named.methods.contains("$new") && !node.optional(0))
        return callStatic(c, node, named, "$new", argumentsOf(c, node));
    if (!node.optional(0) && (named.isInterface() || named.node->has(Mark::Abstract)))
        refuse(
            node.span.place(),
            TRANSLATABLE(
                "core",
                "“%1” is abstract or an interface, so new cannot make one. Make an object of a class that is built on it."),
            {named.name});
    Class& info = node.optional(0) ? unnamedClass(c, node[0], type) : named;
    if (node.optional(0))
        checkUnnamed(c, info);
    Terms steps;
    const Term self = allocate(c, node, info, steps);
    if (!named.isInterface())
        steps.push_back(callConstructor(c, node, type, self, argumentsOf(c, node)));
    if (node.optional(0))
        steps.push_back(callConstructor(c, node, typeOf(info), self, {}));
    steps.push_back(self);
    return {c.b.sequence(std::move(steps)), node.optional(0) ? typeOf(info) : type, &node};
}

Term arrayOf(Checker& c, const Type& type, Terms items) {
    items.insert(items.begin(), sampleOf(c, type.element()));
    return c.b.native("$arrayOf", std::move(items));
}

Typed newArray(Checker& c, const Node& node, const Type& type) {
    if (node[0].kind == NodeKind::List && node[0].token->is("{"))
        return {valueAs(c, node[0], type), type, &node};
    Type innermost = type;
    innermost.dimensions -= static_cast<int>(node.children.size());
    Terms arguments = termsOf(sampleOf(c, innermost));
    for (const NodePtr& length : node.children)
        arguments.push_back(valueAs(c, *length, {Base::Int}));
    return {c.b.native("$newArray", std::move(arguments)), type, &node};
}

const std::pair<const std::string, Method>* openMethodOf(Checker& c, const Type& type) {
    if (!type.is(Base::Class) || !complete(c, *type.info).isInterface())
        return nullptr;
    const auto isOpen = [](const auto& entry) { return entry.second.isAbstract(); };
    const auto& methods = type.info->methods;
    const auto count = std::ranges::count_if(methods, isOpen);
    return count == 1                                     ? &*std::ranges::find_if(methods, isOpen)
           : count == 0 && type.info->parents.size() == 2 ? openMethodOf(c, type.info->parents[1])
                                                          : nullptr;
}

Term lambda(Checker& c, const Node& node, const Type& type) {
    const Builder::At at(c.b, node);
    const auto& [title, open] = *openMethodOf(c, type);
    if (open.parameters.size() + 1 != node.children.size())
        refuse(node.span.place(),
               TRANSLATABLE("core", "The number of values does not fit “%1”: it takes %2, and is given %3."),
               {title, std::to_string(open.parameters.size()), std::to_string(node.children.size() - 1)});
    Class& info = unnamedClass(c, node, type);
    const Bindings bindings = bindingsOf(c, type, *open.owner);
    Method method{&node, &info, {}, substituted(open.result, bindings)};
    for (std::size_t i = 0; i < open.parameters.size(); ++i) {
        const Type given = substituted(open.parameters[i], bindings);
        method.parameters.push_back(
            node[i].type && given.isReference() ? boxOf(c, declaredType(c, node[i], info, nullptr)) : given);
    }
    info.methods.emplace(title, std::move(method));
    checkUnnamed(c, info);
    Terms steps;
    const Term self = allocate(c, node, info, steps);
    steps.push_back(self);
    return c.b.sequence(std::move(steps));
}

} // namespace motionlab::sketch::java
