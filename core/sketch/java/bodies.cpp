#include "core/sketch/java/checker.h"

#include <algorithm>
#include <utility>

// The bodies of methods and constructors, and which one a call reaches.
namespace motionlab::sketch::java {
namespace {

Term setFields(Checker& c, Class& owner) {
    Terms steps;
    for (const NodePtr& child : owner.node->children) {
        if (!child || child->has(Mark::Static))
            continue;
        const Builder::At at(c.b, *child);
        if (child->kind == NodeKind::Block)
            steps.push_back(statement(c, *child));
        if (const Field* field = child->kind == NodeKind::Declare && child->optional(0)
                                     ? &owner.fields.at(child->text())
                                     : nullptr;
            field && !field->isStatic)
            steps.push_back(c.b.store(Op::Store, c.b.local(0), field->index, fieldValue(c, *field)));
    }
    return c.b.sequence(std::move(steps));
}

// Takes a `this(…)` or `super(…)` off the front of the statements.
Term startConstructor(Checker& c, const Method& method, std::vector<const Node*>& rest) {
    Class& owner = *method.owner;
    const Node* first =
        !rest.empty() && rest[0]->kind == NodeKind::Invoke && (*rest[0])[0].kind == NodeKind::Name ? rest[0]
                                                                                                   : nullptr;
    const bool passesOn = first && (*first)[0].token->is("this");
    const bool isSaid = passesOn || (first && (*first)[0].token->is("super"));
    if (isSaid)
        rest.erase(rest.begin());
    Terms steps;
    // An unnamed class gets its parent's arguments from `new`, which has called that constructor already.
    if (passesOn || (owner.parent() && owner.parent()->parent() && !owner.enclosing))
        steps.push_back(callConstructor(c, isSaid ? *first : *c.b.origin,
                                        passesOn ? typeOf(owner) : owner.parents[0], c.b.local(0),
                                        isSaid ? argumentsOf(c, *first) : std::vector<Typed>()));
    if (owner.fieldSetter && !passesOn)
        steps.push_back(c.b.make(Form::Call, Op::Call, routineOf(c, *owner.fieldSetter), {c.b.local(0)}));
    return c.b.sequence(std::move(steps));
}

void noteHidden(Checker& c, const Context& setup) {
    for (const auto& [title, local] : setup.scopes.front())
        if (const auto hidden = c.sketch->fields.find(title); hidden != c.sketch->fields.end())
            c.hiders.push_back({&hidden->second, local});
}

Term bodyOf(Checker& c, Method& method, Context& context) {
    if (&method == method.owner->fieldSetter)
        return setFields(c, *method.owner);
    Terms steps;
    if (method.native >= 0) {
        for (int i = 0; i <= std::ssize(method.parameters); ++i)
            steps.push_back(c.b.local(i));
        return c.b.returnOf(c.b.make(Form::Call, Op::CallNative, method.native, std::move(steps)));
    }
    for (std::size_t i = 0; i < method.parameters.size(); ++i)
        declareLocal(c, (*method.node)[i], method.parameters[i], static_cast<int>(i) + 1).assigned = true;
    const Node* body = method.node ? method.node->children.back().get() : nullptr;
    if (body && body->kind != NodeKind::Block)
        return method.result.is(Base::Void) ? effect(c, *body)
                                            : c.b.returnOf(valueAs(c, *body, method.result));
    std::vector<const Node*> nodes;
    for (std::size_t i = 0; body && i < body->children.size(); ++i)
        nodes.push_back(&(*body)[i]);
    const bool isSetup = method.owner == c.sketch && method.node->token->is("setup");
    if (isSetup)
        putSizeFirst(nodes);
    if (method.isConstructor)
        steps.push_back(startConstructor(c, method, nodes));
    steps.push_back(statements(c, nodes));
    if (isSetup)
        noteHidden(c, context);
    if (!method.result.is(Base::Void))
        steps.push_back(c.b.stop(
            {TRANSLATABLE(
                "core",
                "This function reached its end without handing back a value. Add a return at the end.")},
            true));
    return c.b.sequence(std::move(steps));
}

void requireImplemented(Checker& c, Class& info, Class& parent, std::set<Class*>& seen) {
    if (!seen.insert(&parent).second)
        return;
    for (const auto& [title, method] : parent.methods)
        if (method.isAbstract() && !implementationOf(c, info, title, method))
            refuse(
                info.node->token->place,
                TRANSLATABLE("core", "“%1” must have the function “%2”, which “%3” asks for."),
                {info.name, Span{method.node->span.first, method.node->span.last - 1}.text(), parent.name});
    for (const Type& further : parent.parents)
        requireImplemented(c, info, *further.info, seen);
}

void addAncestors(const Class& info, std::vector<bool>& isA) {
    if (isA[info.number])
        return;
    isA[info.number] = true;
    for (const Type& parent : info.parents)
        addAncestors(*parent.info, isA);
}

// True if that gave more to check.
bool fillTables(Checker& c) {
    const std::size_t count = c.classes.size();
    std::vector<vm::Class>& tables = c.b.executable.classes;
    tables.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        Class& info = c.classes[i];
        vm::Class& table = tables[i];
        table.name = info.name;
        table.fields = info.cells;
        table.isA.assign(count, false);
        addAncestors(info, table.isA);
        const bool isComplete = info.state == Class::State::Complete;
        for (std::size_t selector = table.methods.size(); isComplete && selector < c.virtuals.size();
             ++selector) {
            const Method& wanted = *c.virtuals[selector];
            Method* found = table.isA[wanted.owner->number]
                                ? implementationOf(c, info, wanted.node->text(), wanted)
                                : nullptr;
            table.methods.push_back(found ? routineOf(c, *found) : -1);
        }
    }
    return !c.waiting.empty() || c.classes.size() != count;
}

} // namespace

void putSizeFirst(std::vector<const Node*>& nodes) {
    const auto size = std::ranges::find_if(nodes, [](const Node* node) {
        return node->kind == NodeKind::Invoke && (*node)[0].kind == NodeKind::Name &&
               ((*node)[0].token->is("fullScreen") ||
                ((*node)[0].token->is("size") && node->children.size() > 2 &&
                 (*node)[1].kind == NodeKind::Number && (*node)[2].kind == NodeKind::Number));
    });
    if (size != nodes.end())
        std::rotate(nodes.begin(), size, size + 1);
}

Term fieldValue(Checker& c, const Field& field) {
    const Node& node = *field.node;
    const Builder::At at(c.b, node);
    try {
        return node.has(Mark::Enum) ? newObject(c, node[0], field.type).term
                                    : valueAs(c, node[0], field.type);
    } catch (const Lack& missing) {
        throw Refusal{missing.problem};
    }
}

int routineOf(Checker& c, Method& method) {
    if (method.routine < 0) {
        method.routine = c.b.newRoutine(static_cast<int>(method.parameters.size()));
        c.waiting.push_back(&method);
    }
    return method.routine;
}

void checkBody(Checker& c, Method& method) {
    const Builder::At at(c.b, method.node ? *method.node : *method.owner->node, routineOf(c, method));
    std::erase(c.waiting, &method);
    Context context{method.owner, &method, method.isStatic, {{}}};
    const Temporarily inside(c.context, &context);
    c.b.body->term = bodyOf(c, method, context);
}

Method* implementationOf(Checker& c, Class& info, const std::string& name, const Method& wanted) {
    const Type self = typeOf(info);
    const auto asSeen = [&](const Method& method, std::size_t i) {
        return substituted(method.parameters[i], bindingsOf(c, self, *method.owner));
    };
    // Classes come before interfaces.
    std::vector<Class*> order;
    for (Class* each = &info; each; each = each->parent())
        order.push_back(each);
    for (std::size_t i = 0; i < order.size(); ++i) {
        const auto [first, last] = order[i]->methods.equal_range(name);
        for (auto entry = first; entry != last; ++entry) {
            Method& method = entry->second;
            bool fits = !method.isAbstract() && !method.isStatic &&
                        method.parameters.size() == wanted.parameters.size();
            for (std::size_t p = 0; fits && p < method.parameters.size(); ++p)
                fits = info.isLambda() && i == 0 ? true
                                                 : asSeen(method, p).isLike(asSeen(wanted, p)) ||
                                                       method.parameters[p].isLike(wanted.parameters[p]);
            if (fits)
                return &method;
        }
        for (const Type& parent : order[i]->parents)
            if (std::ranges::count(order, parent.info) == 0)
                order.push_back(parent.info);
    }
    return nullptr;
}

void finishClasses(Checker& c) {
    static const std::map<std::string, vm::Kind> kinds{
        {"Object", vm::Kind::List},    {"String", vm::Kind::Text},    {"Integer", vm::Kind::Int},
        {"Float", vm::Kind::Float},    {"Double", vm::Kind::Number},  {"Long", vm::Kind::Long},
        {"Character", vm::Kind::Char}, {"Boolean", vm::Kind::Boolean}};
    c.b.executable.classOfKind.fill(libraryType(c, "Object").info->number);
    do {
        // In the order of the text, so that the first mistake is the one that is told.
        while (!c.waiting.empty())
            checkBody(c, **std::ranges::min_element(c.waiting, {}, [](const Method* method) {
                          return (method->node ? method->node : method->owner->node)->token->place.line;
                      }));
        // The machine makes these without a `new`.
        for (const auto& [title, info] : std::map(c.library->nested)) {
            if (const auto kind = kinds.find(title); kind != kinds.end())
                c.b.executable.classOfKind[static_cast<int>(kind->second)] = complete(c, *info).number;
            else if (title == "PVector" || title == "PImage" || title == "PGraphics")
                complete(c, *info);
        }
    } while (fillTables(c));
    for (Class& info : c.classes) {
        std::set<Class*> seen;
        if (!info.isLibrary && info.node && !info.isInterface() && !info.node->has(Mark::Abstract) &&
            !info.isLambda())
            requireImplemented(c, info, info, seen);
        c.b.executable.classes[info.number].methods.resize(c.virtuals.size(), -1);
    }
}

} // namespace motionlab::sketch::java
