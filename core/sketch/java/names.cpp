#include "core/sketch/java/checker.h"
#include "core/sketch/library/library.h"
#include "core/text/strings.h"

namespace motionlab::sketch::java {
namespace {

Type givenType(std::string_view name) {
    return {name == "float"     ? Base::Float
            : name == "boolean" ? Base::Boolean
            : name == "char"    ? Base::Char
                                : Base::Int,
            nullptr, name == "int[]" ? 1 : 0};
}

Typed fieldOf(Checker& c, const Node& node, Field& field, const std::optional<Term>& object,
              const Bindings& bindings) {
    (c.storing == &node ? field.assigned : field.read) = true;
    if (c.storing == &node && field.node->has(Mark::Final) && field.node->optional(0))
        refuse(node.span.place(),
               TRANSLATABLE("core",
                            "“%1” is a constant, so it cannot change. Declare it without final instead."),
               {node.text()});
    // The library's constants are worked out where they are used.
    if (field.isStatic && field.owner->isLibrary) {
        Context context{field.owner, nullptr, true};
        const Temporarily inside(c.context, &context);
        return {fieldValue(c, field), field.type, &node, true};
    }
    if (!field.isStatic && !object)
        refuseStatic(node);
    return {field.isStatic ? c.b.global(field.index) : c.b.compute(Op::Load, *object, field.index),
            substituted(field.type, bindings), &node, field.node->has(Mark::Final)};
}

std::optional<Typed> libraryValue(Checker& c, const Node& node) {
    for (const library::Given& given : library::givens())
        if (given.javaName == node.text())
            return Typed{c.b.global(given.slot), givenType(given.javaType), &node};
    const auto& constants = library::constants(Dialect::Processing);
    if (const auto found = constants.find(node.text()); found != constants.end())
        return found->second.text.empty()
                   ? Typed{c.b.constant(found->second.number), givenType(found->second.javaType), &node, true}
                   : Typed{c.b.text(found->second.text), libraryType(c, "String"), &node};
    askLibrary(c, node.text());
    if (const auto found = c.library->fields.find(node.text()); found != c.library->fields.end())
        return fieldOf(c, node, found->second, std::nullopt, {});
    return std::nullopt;
}

Typed localOf(Checker& c, const Node& node, Local& local) {
    if (c.storing == &node && local.node->has(Mark::Final) && local.node->optional(0))
        refuse(node.span.place(),
               TRANSLATABLE("core",
                            "“%1” is a constant, so it cannot change. Declare it without final instead."),
               {node.text()});
    if (c.storing != &node && !local.assigned)
        refuse(
            node.span.place(),
            TRANSLATABLE("core",
                         "“%1” is used before it has been given a value. Give it one where it is declared."),
            {node.text()});
    (c.storing == &node ? local.assigned : local.read) = true;
    return {c.b.local(local.index), local.type, &node, local.node->has(Mark::Final)};
}

std::optional<Typed> findValue(Checker& c, const Node& node) {
    if (Local* local = findLocal(*c.context, node.text()))
        return localOf(c, node, *local);
    std::optional<Typed> found;
    forEachAround(c, [&](Class& info, const std::optional<Term>& self) {
        if (Field* field = findField(c, info, node.text())) {
            found = fieldOf(c, node, *field, self, bindingsOf(c, typeOf(info), *field->owner));
        } else if (Local* local = info.enclosing ? findLocal(*info.enclosing, node.text()) : nullptr) {
            if (c.storing == &node || !self)
                refuse(
                    node.span.place(),
                    TRANSLATABLE(
                        "core", "“%1” belongs to the function around this one, so it can only be read here."),
                    {node.text()});
            const auto [cell, added] = info.captures.try_emplace(local, info.cells.size());
            if (added)
                info.cells.emplace_back();
            local->read = true;
            found = Typed{c.b.compute(Op::Load, *self, cell->second), local->type, &node};
        }
        return found.has_value();
    });
    return found ? found : libraryValue(c, node);
}

[[noreturn]] void refuseName(Checker& c, const Node& node) {
    if (library::lacks(node.text(), Dialect::Processing) || c.imported.contains(node.text()) ||
        (c.importsAll && node.text()[0] < 'a' && node.token[1].is(".")))
        lack(node, node.text());
    std::vector<std::string> known = library::globalNames(Dialect::Processing);
    for (const auto& scope : c.context->scopes)
        for (const auto& entry : scope)
            known.insert(known.begin(), entry.first);
    for (const Class* info = c.context->owner; info; info = info->outer) {
        for (const auto& entry : info->fields)
            known.insert(known.begin(), entry.first);
        if (info->methods.contains(node.text()) || library::chunks(Dialect::Processing).contains(node.text()))
            refuse(node.token->place,
                   TRANSLATABLE("core", "“%1” is a function. Call it with brackets: %1(…)."), {node.text()});
    }
    throw Refusal{
        {unknownName(
             node.text(), known,
             TRANSLATABLE("core",
                          "“%1” is not known here. Check its spelling, or declare it first: float %1 = 0;")),
         node.token->place}};
}

Typed thisOf(Checker& c, const Node& node, const Class* wanted) {
    std::optional<Typed> found;
    forEachAround(c, [&](Class& info, const std::optional<Term>& self) {
        if (&info == c.sketch)
            lack(node, "PApplet (this)");
        if (info.isLambda() || (wanted && wanted != &info))
            return false;
        if (!self)
            refuseStatic(node);
        found = Typed{*self, node.token->is("super") ? info.parents[0] : typeOf(info), &node};
        return true;
    });
    return found.value_or(Typed{c.b.constant(vm::null), {Base::Null}, &node});
}

bool isPackage(const Node& node) {
    const bool isDotted =
        node.kind == NodeKind::Name || (node.kind == NodeKind::Member && isPackage(node[0]));
    return isDotted &&
           (node.span.first->is("java") || node.span.first->is("javax") ||
            node.span.first->is("processing")) &&
           node.text()[0] >= 'a';
}

} // namespace

void refuseStatic(const Node& node) {
    refuse(
        node.span.place(),
        TRANSLATABLE(
            "core",
            "“%1” belongs to each object, and there is no object here. Make one with new, and write its name and a dot first."),
        {node.text()});
}

void refuseMember(Checker& c, const Node& node, const Type& type) {
    std::vector<std::string> known;
    for (Class* info = type.is(Base::Class) ? &complete(c, *type.info) : nullptr; info;
         info = info->parent()) {
        for (const auto& entry : info->fields)
            known.push_back(entry.first);
        for (const auto& entry : info->methods)
            known.push_back(entry.first);
    }
    const bool isLibrary = type.is(Base::Class) && type.info->isLibrary && type.info->parent();
    std::optional<std::string> nearest = type.isArray() ? "length" : nearestName(node.text(), known);
    if (library::lacks("." + node.text(), Dialect::Processing)
            ? isLibrary || !nearest
            : isLibrary && !nearest && !node.token->is("length"))
        lack(node, type.info ? type.info->name + "." + node.text() : node.text());
    if (nearest == node.text())
        nearest = node.token[1].is("(") ? node.text() : node.text() + "()";
    if (!nearest && node.token->is("length") && std::ranges::count(known, "size") > 0)
        nearest = "size()";
    const std::string typed = node.text() + (nearest == node.text() ? "()" : "");
    if (nearest)
        refuse(node.token->place, TRANSLATABLE("core", "%1 has no “%2”. Did you mean “%3”?"),
               {type.text(), typed, *nearest});
    refuse(node.token->place, TRANSLATABLE("core", "%1 has no “%2”."), {type.text(), typed});
}

Local* findLocal(Context& context, std::string_view title) {
    for (std::size_t i = context.scopes.size(); i-- > 0;)
        if (const auto found = context.scopes[i].find(title); found != context.scopes[i].end())
            return &found->second;
    return nullptr;
}

Local& declareLocal(Checker& c, const Node& node, Type type, std::optional<int> index) {
    if (findLocal(*c.context, node.text()))
        refuse(
            node.token->place,
            TRANSLATABLE(
                "core", "“%1” has already been declared. To change it, leave out the word before it: %1 = …"),
            {node.text()});
    return c.context->scopes.back()[node.text()] = {std::move(type), index ? *index : c.b.newLocal().number,
                                                    &node};
}

void forEachAround(Checker& c, const std::function<bool(Class&, const std::optional<Term>&)>& use) {
    std::optional<Term> self = c.context->isStatic ? std::nullopt : std::optional(c.b.local(0));
    for (Class* info = c.context->owner; info && info != c.library && !use(*info, self); info = info->outer)
        self = self && info->outerCell >= 0 ? std::optional(c.b.compute(Op::Load, *self, info->outerCell))
                                            : std::nullopt;
}

Field* findField(Checker& c, Class& info, std::string_view title) {
    if (const auto found = complete(c, info).fields.find(title); found != info.fields.end())
        return &found->second;
    for (const Type& parent : info.parents)
        if (Field* field = findField(c, *parent.info, title))
            return field;
    return nullptr;
}

Class* classIn(Checker& c, const Node& node) {
    if (node.kind == NodeKind::Member) {
        Class* outer = isPackage(node[0]) ? c.library : classIn(c, node[0]);
        Class* found = outer && !findField(c, *outer, node.text()) && !node.token->is("this")
                           ? findClass(c, node.text(), outer)
                           : nullptr;
        if (!found && isPackage(node[0]) && !isPackage(node))
            lack(node, node.span.text());
        return found;
    }
    if (node.kind != NodeKind::Name || findLocal(*c.context, node.text()))
        return nullptr;
    bool isValue = false;
    bool isInClass = false;
    forEachAround(c, [&](Class& info, const std::optional<Term>&) {
        isInClass |= &info != c.sketch && !info.isLambda();
        return isValue = findField(c, info, node.text()) ||
                         (info.enclosing && findLocal(*info.enclosing, node.text()));
    });
    if (!isValue && (node.token->is("PApplet") || node.token->is("PConstants")))
        return c.library;
    if ((node.token->is("this") || node.token->is("super")) && !isInClass)
        return node.token->is("this") ? c.sketch : c.library;
    return isValue ? nullptr : findClass(c, node.text(), c.context->owner);
}

Typed name(Checker& c, const Node& node) {
    if (node.token->is("null"))
        return {c.b.constant(vm::null), {Base::Null}, &node};
    if (node.token->is("this") || node.token->is("super"))
        return thisOf(c, node, nullptr);
    if (std::optional<Typed> found = findValue(c, node))
        return *std::move(found);
    refuseName(c, node);
}

Typed member(Checker& c, const Node& node) {
    if (Class* info = classIn(c, node[0])) {
        if (node.token->is("this"))
            return thisOf(c, node, info);
        if (Field* field = findField(c, *info, node.text()))
            return fieldOf(c, node, *field, std::nullopt, {});
        if (std::optional<Typed> found =
                info == c.library || info == c.sketch ? libraryValue(c, node) : std::nullopt)
            return *std::move(found);
        refuseMember(c, node, typeOf(*info));
    }
    Typed object = value(c, node[0]);
    if (object.type.isArray() && node.token->is("length"))
        return {c.b.compute(Op::Length, std::move(object.term)), {Base::Int}, &node};
    Field* field = object.type.is(Base::Class) ? findField(c, *object.type.info, node.text()) : nullptr;
    if (!field)
        refuseMember(c, node, object.type);
    return fieldOf(c, node, *field, std::move(object.term), bindingsOf(c, object.type, *field->owner));
}

} // namespace motionlab::sketch::java
