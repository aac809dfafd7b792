#include "core/sketch/java/java.h"

#include "core/sketch/java/checker.h"

#include <algorithm>

// The top level of a Processing sketch.
namespace motionlab::sketch::java {
namespace {

void import(Checker& c, const Node& node) {
    const std::string path = node.span.text();
    const auto isFrom = [&](std::initializer_list<std::string_view> packages) {
        return std::ranges::any_of(packages,
                                   [&](std::string_view package) { return path.starts_with(package); });
    };
    // Of the others, what is missing is told where it is used.
    if (!isFrom({"java.", "javax.", "processing.core.", "processing.data.", "processing.event.",
                 "processing.opengl.", "processing.pdf.", "processing.svg."}))
        refuseLacking(node.span.place(), path);
    c.importsAll |= node.token->is("*") && path.starts_with("java");
    c.importsStatics |= node.has(Mark::Static);
    c.imported.insert(node.text());
}

TopName::Holds holdsOf(const Type& type) {
    using enum TopName::Holds;
    constexpr std::array byBase{Anything, Boolean, Int, Int, Char, Int, Long, Float, Double};
    return type.isPrimitive() ? byBase[static_cast<int>(type.base)] : Anything;
}

bool isMember(const Node& node) {
    return node.kind == NodeKind::Class || node.kind == NodeKind::Import || node.kind == NodeKind::Block ||
           (node.kind == NodeKind::Function && !node.has(Mark::Arrow)) || node.kind == NodeKind::Declare;
}

// A class's own variables, and the constants of an enum.
void setStatics(Checker& c, Class& info, Terms& steps) {
    Context context{&info, nullptr, true, {{}}};
    const Temporarily inside(c.context, &context);
    int ordinal = 0;
    for (const NodePtr& child : info.node->children) {
        if (child && child->kind == NodeKind::Block && child->has(Mark::Static))
            steps.push_back(statement(c, *child));
        const Field* field = child && child->kind == NodeKind::Declare && child->optional(0)
                                 ? &info.fields.at(child->text())
                                 : nullptr;
        if (!field || !field->isStatic)
            continue;
        const Builder::At at(c.b, *child);
        steps.push_back(c.b.set(c.b.global(field->index), fieldValue(c, *field)));
        if (child->has(Mark::Enum)) {
            steps.push_back(c.b.store(Op::Store, c.b.global(field->index), 0, c.b.text(child->text())));
            steps.push_back(c.b.store(Op::Store, c.b.global(field->index), 1, c.b.constant(ordinal++)));
        }
    }
}

int libraryRoutine(Checker& c, const std::string& title) {
    askLibrary(c, title);
    return routineOf(c, c.library->methods.find(title)->second);
}

void findEntrances(Checker& c) {
    for (auto& [title, method] : c.sketch->methods) {
        const std::string taken = method.parameters.size() == 1 ? method.parameters[0].text() : "";
        const bool takesEvent = taken == "MouseEvent" || taken == "KeyEvent";
        if (std::ranges::count(eventNames(Dialect::Processing), title) > 0 &&
            (takesEvent || (method.parameters.empty() && !c.unit.entrances.contains(title))))
            c.unit.entrances[title] = {routineOf(c, method), -1,
                                       takesEvent ? libraryRoutine(c, "$new" + taken) : -1};
    }
    if (c.unit.mentioned.contains("try"))
        c.unit.entrances["$error"].routine = libraryRoutine(c, "$error");
}

Member memberFor(const std::string& title, const Field& field) {
    const bool isColour =
        field.type.is(Base::Int) && field.node->type && field.node->type->token->is("color");
    return {title, isColour ? "color" : field.type.text(), field.index};
}

void listMembers(Checker& c) {
    for (const Class& info : c.classes) {
        std::vector<Member>& members = c.unit.members.emplace_back();
        c.unit.classKeys.push_back(unusedKey(c.unit.classKeys, info.name));
        for (const auto& [title, field] : info.fields)
            if (field.isStatic)
                c.unit.globals.push_back(
                    memberFor(&info == c.sketch ? title : info.name + '$' + title, field));
        for (const Class* each = &info; each; each = each->parent()) {
            for (const auto& [title, field] : each->fields)
                if (!field.isStatic)
                    members.push_back(memberFor(title, field));
            if (each->outerCell >= 0)
                members.push_back({"$outer" + each->name, {}, each->outerCell});
            for (const auto& capture : each->captures)
                members.push_back({"$" + std::to_string(capture.second), {}, capture.second});
        }
        std::ranges::sort(members, {}, &Member::index);
    }
}

void check(Checker& c, std::vector<const Node*> nodes) {
    const bool isActive = std::ranges::any_of(
        nodes, [](const Node* node) { return node->kind == NodeKind::Function && !node->has(Mark::Arrow); });
    for (const Node* node : nodes) {
        if (node->kind == NodeKind::Import)
            import(c, *node);
        if (node->kind == NodeKind::Class)
            nameNested(c, *c.sketch, *node);
        if (isActive && !isMember(*node))
            refuse(
                node->span.place(),
                TRANSLATABLE(
                    "core",
                    "In a sketch with functions, this line must stand inside one, such as setup(). Check the braces above it."));
    }
    const std::size_t named = c.classes.size();
    for (const Node* node : nodes)
        if (isActive && (node->kind == NodeKind::Function || node->kind == NodeKind::Declare))
            addMember(c, *c.sketch, *node);
    for (std::size_t i = 0; i < named; ++i)
        for (auto& [title, method] : complete(c, c.classes[i]).methods)
            if (!c.classes[i].isLibrary && !method.isAbstract())
                routineOf(c, method);
    findEntrances(c);

    // What is static may be used by the classes' own variables, and those by the rest.
    const auto rest = std::stable_partition(nodes.begin(), nodes.end(), [](const Node* node) {
        return node->kind == NodeKind::Declare && node->has(Mark::Static);
    });
    std::vector<const Node*> others(rest, nodes.end());
    if (!isActive)
        putSizeFirst(others);
    Terms steps = termsOf(statements(c, {nodes.begin(), rest}));
    for (std::size_t i = 0; i < named; ++i)
        if (!c.classes[i].isLibrary && c.classes[i].node)
            setStatics(c, c.classes[i], steps);
    steps.push_back(statements(c, others));
    c.b.body->term = c.b.sequence(std::move(steps));
    finishClasses(c);
    listMembers(c);
}

} // namespace

Term topLevelVariable(Checker& c, const Node& node) {
    std::optional<Typed> inferred =
        node.type->token->is("var") && node.optional(0) ? std::optional(value(c, node[0])) : std::nullopt;
    if (const auto known = c.sketch->fields.find(node.text());
        known == c.sketch->fields.end() || known->second.node != &node)
        addField(c, *c.sketch, node, inferred ? inferred->type : declaredType(c, node, *c.sketch, nullptr));
    const Field& field = c.sketch->fields.at(node.text());
    c.unit.names.push_back(
        {node.text(), field.index, c.b.newGlobal(vm::undefined).number, holdsOf(field.type)});
    Term start = inferred           ? convert(c, *inferred, field.type)
                 : node.optional(0) ? fieldValue(c, field)
                                    : c.b.global(field.index);
    return c.b.sequence(
        termsOf(c.b.set(c.b.global(field.index), std::move(start)), c.b.applySetting(c.unit.names.back())));
}

void lower(Unit& unit, Builder& builder) {
    Checker c{unit, builder};
    c.library =
        &c.classes.emplace_back(Class{.name = "PApplet", .isLibrary = true, .state = Class::State::Complete});
    c.sketch =
        &c.classes.emplace_back(Class{.name = "PApplet", .number = 1, .state = Class::State::Complete});
    std::vector<const Node*> nodes;
    for (std::size_t file = 0; file < unit.files; ++file) {
        for (const NodePtr& node : unit.texts[file].nodes) {
            const bool declares = node->kind == NodeKind::Sequence;
            for (std::size_t i = 0; i < (declares ? node->children.size() : 1); ++i)
                nodes.push_back(declares ? &(*node)[i] : node.get());
        }
    }
    Context context{c.sketch, nullptr, true};
    c.context = &context;
    try {
        check(c, std::move(nodes));
    } catch (const Lack& missing) {
        throw Refusal{missing.problem};
    }
    for (const auto& [title, method] : c.sketch->methods)
        if (!method.called)
            noteMisspeltEvent(unit, *method.node->token);
    for (const auto& [field, local] : c.hiders)
        if (field->read && (!field->assigned || !local.read))
            noteHiddenVariable(unit, *local.node->token);
}

} // namespace motionlab::sketch::java
