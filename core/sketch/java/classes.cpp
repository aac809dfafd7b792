#include "core/sketch/java/checker.h"
#include "core/sketch/library/library.h"
#include "core/sketch/parse/limits.h"

#include <algorithm>

// Finding classes, and working out their members.
namespace motionlab::sketch::java {
namespace {

bool declaresClass(std::string_view text) {
    return text.starts_with("class ") || text.starts_with("abstract class ") ||
           text.starts_with("interface ");
}

const Node& readChunk(Checker& c, std::string_view text) {
    return *c.unit.texts.emplace_back(parseSketch(text, Dialect::Processing, {}, c.unit.notes)).nodes.front();
}

Class* libraryClass(Checker& c, const std::string& name) {
    if (const auto found = c.library->nested.find(name); found != c.library->nested.end())
        return found->second;
    const auto chunk = library::chunks(Dialect::Processing).find(name);
    if (chunk == library::chunks(Dialect::Processing).end() || !declaresClass(chunk->second.text))
        return nullptr;
    c.unit.classes[name] = static_cast<int>(c.classes.size());
    return c.library->nested[name] = &c.classes.emplace_back(
               Class{name, static_cast<int>(c.classes.size()), nullptr, chunk->second.text, true});
}

std::optional<Type> typeVariable(Checker& c, const Node* declaration, const Node& node, Class& from) {
    for (std::size_t i = 0; declaration && i < declaration->generics.size(); i += 2) {
        if (declaration->generics[i]->text != node.text())
            continue;
        const Token* bound = declaration->generics[i + 1];
        Class* info = bound ? findClass(c, bound->text, &from) : nullptr;
        return Type{Base::Class,
                    info ? info : libraryClass(c, "Object"),
                    node.dimensions,
                    {},
                    declaration->generics[i]};
    }
    return std::nullopt;
}

[[noreturn]] void refuseClass(Checker& c, const Node& node) {
    if (library::lacks(node.text(), Dialect::Processing) || c.imported.contains(node.text()) ||
        node.span.first != node.token)
        lack(node, node.text());
    std::vector<std::string> known{"int", "float", "boolean", "char", "double", "long", "color", "void"};
    for (const Class& info : c.classes)
        known.push_back(info.name);
    for (const auto& [title, chunk] : library::chunks(Dialect::Processing))
        if (declaresClass(chunk.text) && !c.importsAll)
            known.emplace_back(title);
    const Message message = unknownName(
        node.text(), known,
        TRANSLATABLE(
            "core",
            "There is no class or type called “%1”. Check its spelling, and that all of the sketch's tabs are here."));
    if (c.importsAll && message.arguments.size() == 1)
        lack(node, node.text());
    throw Refusal{{message, node.token->place}};
}

int nativeOf(const Class& owner, const Method& method, const std::string& name) {
    const std::string prefix = owner.name + (method.isStatic ? "." : "#");
    for (const std::string& title : {prefix + name, prefix + name.substr(name[0] == '$' ? 1 : 0),
                                     "PGraphics#" + name, "$Image#" + name, name})
        if (const int native = library::findNative(title, Dialect::Processing); native >= 0)
            return native;
    refuseLacking({}, prefix + name);
}

Method& addMethod(Checker& c, Class& owner, const Node& node) {
    Method method{&node, &owner};
    method.isConstructor = node.has(Mark::Constructor);
    method.isStatic = node.has(Mark::Static) || &owner == c.sketch || &owner == c.library;
    method.result = node.type ? resolveType(c, *node.type, owner, &node) : Type();
    for (std::size_t i = 0; i + 1 < node.children.size(); ++i)
        method.parameters.push_back(declaredType(c, node[i], owner, &node));
    if (node.has(Mark::Native) && !owner.isLibrary)
        lack(node, "native");
    if (node.has(Mark::Native))
        method.native = nativeOf(owner, method, node.text());
    if (method.isAbstract() && !node.has(Mark::Abstract) && !owner.isInterface())
        refuse(node.token->place, TRANSLATABLE("core", "A “%1” is missing after “%2”."),
               {"{", node.text() + "(…)"});
    const std::string title = method.isConstructor ? std::string(constructorName) : node.text();
    const auto [first, last] = owner.methods.equal_range(title);
    for (auto other = first; other != last && !owner.isLibrary; ++other)
        if (std::ranges::equal(other->second.parameters, method.parameters, &Type::isLike))
            refuse(
                node.token->place,
                TRANSLATABLE("core", "There is already a function called “%1”. Join the two, or rename one."),
                {node.text()});
    return owner.methods.emplace(title, std::move(method))->second;
}

void addParents(Checker& c, Class& info) {
    const Node& node = *info.node;
    if (info.parents.empty() && (!info.isLibrary || info.name != "Object"))
        info.parents.push_back(node.optional(0) ? resolveType(c, node[0], info, nullptr)
                                                : libraryType(c, node.has(Mark::Enum) ? "Enum" : "Object"));
    for (std::size_t i = 1;
         node.kind == NodeKind::Class && i < node.children.size() && node[i].kind == NodeKind::Type; ++i)
        info.parents.push_back(resolveType(c, node[i], info, nullptr));
    for (const Type& parent : info.parents) {
        const bool isFirst = &parent == info.parents.data();
        if (!parent.is(Base::Class) || parent.variable || parent.info->state == Class::State::Completing ||
            complete(c, *parent.info).isInterface() == isFirst)
            refuse(
                node.token->place,
                TRANSLATABLE(
                    "core",
                    "“%1” cannot be built on “%2” in this way. A class extends one other class, and implements interfaces."),
                {info.name, parent.text()});
        c.extendsLibrary |= isFirst && !info.isLibrary && parent.info->isLibrary && parent.info->parent() &&
                            !node.has(Mark::Enum);
    }
    if (!info.parents.empty())
        info.cells = info.parent()->cells;
}

} // namespace

void lack(const Node& node, std::string what) {
    throw Lack{{lacking(std::move(what)), node.span.place()}};
}

Class& newClass(Checker& c, const Node& node, Class* outer) {
    if (c.classes.size() >= limits::classes)
        refuse(node.token->place, TRANSLATABLE("core", "A sketch can have at most %1 classes and lambdas."),
               {std::to_string(limits::classes)});
    return c.classes.emplace_back(
        Class{node.text(), static_cast<int>(c.classes.size()), &node, {}, outer->isLibrary, outer});
}

void nameNested(Checker& c, Class& outer, const Node& node) {
    Class& info = newClass(c, node, &outer);
    if (!outer.nested.emplace(node.text(), &info).second)
        refuse(node.token->place,
               TRANSLATABLE("core", "There is already a class called “%1”. Join the two, or rename one."),
               {node.text()});
    for (const NodePtr& child : node.children)
        if (child && child->kind == NodeKind::Class)
            nameNested(c, info, *child);
}

Class* findClass(Checker& c, const std::string& name, Class* from) {
    for (Class* around = from; around; around = around->outer)
        if (const auto found = around->nested.find(name); found != around->nested.end())
            return found->second;
    // Its outer class was named before it, or is one that `from` extends.
    for (Class& info : c.classes)
        if (!from->isLibrary && !info.isLibrary && info.name == name && info.outer &&
            !info.node->has(Mark::Unnamed))
            return &info;
    return libraryClass(c, name);
}

Type libraryType(Checker& c, const std::string& name) {
    return {Base::Class, libraryClass(c, name)};
}

void askLibrary(Checker& c, const std::string& function) {
    const auto [first, last] = library::chunks(Dialect::Processing).equal_range(function);
    if (!c.askedFunctions.insert(function).second)
        return;
    for (auto chunk = first; chunk != last; ++chunk) {
        if (declaresClass(chunk->second.text))
            continue;
        const Node& node = readChunk(c, chunk->second.text);
        if (node.kind == NodeKind::Function)
            addMethod(c, *c.library, node).draws = chunk->second.draws;
        else
            addMember(c, *c.library, node[0]);
    }
}

void addField(Checker& c, Class& owner, const Node& node, const Type& type) {
    Field field{&node, &owner, type,
                node.has(Mark::Static) || node.has(Mark::Enum) || owner.isInterface() || &owner == c.sketch ||
                    &owner == c.library};
    const Value start = field.type.isReference() ? vm::null : Value();
    field.assigned = node.optional(0) != nullptr;
    if (field.isStatic) {
        field.index = c.b.newGlobal(start).number;
    } else {
        field.index = static_cast<int>(owner.cells.size());
        owner.cells.push_back(start);
    }
    if (!owner.fields.emplace(node.text(), field).second)
        refuse(
            node.token->place,
            TRANSLATABLE(
                "core", "“%1” has already been declared. To change it, leave out the word before it: %1 = …"),
            {node.text()});
}

void addMember(Checker& c, Class& owner, const Node& node) {
    if (node.kind == NodeKind::Declare)
        addField(c, owner, node,
                 node.has(Mark::Enum) ? typeOf(owner) : declaredType(c, node, owner, nullptr));
    else if (node.kind == NodeKind::Function)
        addMethod(c, owner, node);
    const bool setsFields =
        node.kind == NodeKind::Block
            ? !node.has(Mark::Static)
            : node.kind == NodeKind::Declare && node.optional(0) && !owner.fields.at(node.text()).isStatic;
    if (setsFields && !owner.fieldSetter)
        owner.fieldSetter = &owner.methods.emplace("<fields>", Method{.owner = &owner})->second;
}

Class& complete(Checker& c, Class& info) {
    if (info.state != Class::State::Named)
        return info;
    info.state = Class::State::Completing;
    if (!info.node)
        info.node = &readChunk(c, info.text);
    addParents(c, info);
    const bool isInner = info.enclosing ? !info.enclosing->isStatic
                                        : info.outer && info.outer != c.sketch &&
                                              !info.node->has(Mark::Static) && !info.node->has(Mark::Enum) &&
                                              !info.isInterface() && !info.outer->isInterface();
    if (isInner) {
        info.outerCell = static_cast<int>(info.cells.size());
        info.cells.push_back(vm::null);
    }
    for (std::size_t i = 1; !info.isLambda() && i < info.node->children.size(); ++i)
        addMember(c, info, (*info.node)[i]);
    if (!info.methods.contains(constructorName) && !info.isInterface())
        info.methods.emplace(constructorName, Method{.owner = &info, .isConstructor = true});
    info.state = Class::State::Complete;
    return info;
}

Type resolveType(Checker& c, const Node& node, Class& from, const Node* method) {
    static const std::map<std::string_view, Base> primitives{
        {"void", Base::Void},   {"boolean", Base::Boolean}, {"byte", Base::Byte}, {"short", Base::Short},
        {"char", Base::Char},   {"int", Base::Int},         {"color", Base::Int}, {"long", Base::Long},
        {"float", Base::Float}, {"double", Base::Double}};
    if (const auto found = primitives.find(node.text()); found != primitives.end())
        return {found->second, nullptr, node.dimensions};
    const Node* function = method;
    for (Class* around = &from; around; around = around->outer) {
        for (const Node* declaration : {function, around->node})
            if (const std::optional<Type> variable = typeVariable(c, declaration, node, from))
                return *variable;
        function = around->enclosing && around->enclosing->method ? around->enclosing->method->node : nullptr;
    }
    Type type{Base::Class, node.token->is("?") ? libraryClass(c, "Object") : findClass(c, node.text(), &from),
              node.dimensions};
    if (!type.info)
        refuseClass(c, node);
    for (const NodePtr& argument : node.children) {
        type.arguments.push_back(resolveType(c, *argument, from, method));
        if (!type.arguments.back().isReference() && !from.isLibrary)
            refuse(argument->token->place, TRANSLATABLE("core", "Write “%2” in place of “%1”."),
                   {argument->text(), boxOf(c, type.arguments.back()).text()});
    }
    return type;
}

Type declaredType(Checker& c, const Node& declaration, Class& from, const Node* method) {
    Type type = resolveType(c, *declaration.type, from, method);
    type.dimensions += declaration.dimensions;
    if (type.base == Base::Void)
        refuse(declaration.token->place, TRANSLATABLE("core", "A “%1” is missing after “%2”."),
               {"(", declaration.text()});
    return type;
}

Bindings bindingsOf(Checker& c, const Type& type, const Class& parent) {
    const std::optional<Type> seen = asParent(c, type, parent);
    Bindings bindings;
    for (std::size_t i = 0; seen && parent.node && 2 * i < parent.node->generics.size(); ++i) {
        const Token* bound = parent.node->generics[2 * i + 1];
        Class* erased = bound ? findClass(c, bound->text, seen->info) : nullptr;
        bindings[parent.node->generics[2 * i]] = i < seen->arguments.size() ? seen->arguments[i]
                                                 : erased                   ? Type{Base::Class, erased}
                                                                            : libraryType(c, "Object");
    }
    return bindings;
}

std::optional<Type> asParent(Checker& c, const Type& type, const Class& parent) {
    if (!type.is(Base::Class))
        return std::nullopt;
    if (&complete(c, *type.info) == &parent)
        return type;
    for (const Type& direct : type.info->parents)
        if (const std::optional<Type> found = asParent(c, direct, parent))
            return found->arguments.empty() ? found : substituted(*found, bindingsOf(c, type, *type.info));
    return std::nullopt;
}

} // namespace motionlab::sketch::java
