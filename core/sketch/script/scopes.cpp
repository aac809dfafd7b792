#include "core/sketch/script/scopes.h"

#include "core/sketch/library/library.h"

#include <algorithm>

namespace motionlab::sketch::script {
namespace {

class Resolver {
public:
    explicit Resolver(Scopes& scopes) : scopes_(scopes) {}

    void declareTopLevel(const Syntax& text, Scope& scope) {
        scope.function = &scopes_.sketch;
        for (const NodePtr& node : text.nodes) {
            hoist(*node, scope);
            declareLexical(*node, scope);
        }
    }

    // A variable that is assigned and never declared is a global one, wherever else it is read.
    void walkTopLevel(const Syntax& text, Scope& scope) {
        for (const NodePtr& node : text.nodes)
            walk(*node, scope);
    }

    void finish() {
        for (const std::string& name : unknown_)
            if (Variable* variable = scopes_.sketch.find(name))
                variable->read = true;
    }

private:
    static Variable& declare(Scope& scope, const std::string& name, const Token* token = nullptr,
                             const Node* declaration = nullptr, bool lexical = false) {
        const auto [entry, added] =
            scope.variables.try_emplace(name, Variable{token, declaration, &scope, lexical});
        if (!added && token && entry->second.token && (lexical || entry->second.lexical))
            refuse(token->place,
                   TRANSLATABLE(
                       "core",
                       "“%1” has already been declared. To change it, leave out the word before it: %1 = …"),
                   {name});
        if (!added && token && !entry->second.token)
            entry->second = {token, declaration, &scope, lexical};
        return entry->second;
    }

    // Calls `use` with each name, or other place, that a pattern stores in.
    template <typename Use>
    static void forTargets(const Node& pattern, const Use& use) {
        const bool isPattern = pattern.kind == NodeKind::List || pattern.kind == NodeKind::Record;
        if (pattern.kind == NodeKind::Declare && pattern.optional(1))
            return forTargets(pattern[1], use);
        if (pattern.kind == NodeKind::Assign || pattern.kind == NodeKind::FieldValue ||
            pattern.kind == NodeKind::Spread)
            return forTargets(pattern[0], use);
        if (!isPattern)
            return use(pattern);
        for (const NodePtr& part : pattern.children)
            if (part)
                forTargets(*part, use);
    }

    static void declareAll(const Node& declaration, Scope& scope, bool lexical) {
        forTargets(declaration, [&](const Node& target) {
            if (target.kind != NodeKind::Name && target.kind != NodeKind::Declare)
                refuse(target.span.place(),
                       TRANSLATABLE("core",
                                    "Nothing can be stored in “%1”. Put the name of a variable on the left."),
                       {target.span.text()});
            declare(scope, target.text(), target.token, &declaration, lexical).assigned |=
                declaration.optional(0) != nullptr;
        });
    }

    // `var` and a function's name last through the whole function around them.
    static void hoist(const Node& node, Scope& scope) {
        if (node.kind == NodeKind::Declare && node.has(Mark::Var))
            declareAll(node, scope, false);
        if (node.kind == NodeKind::Function && node.has(Mark::Var))
            declare(scope, node.text(), node.token, &node).assigned = true;
        if (node.kind > NodeKind::Declare && node.kind != NodeKind::Function && node.kind != NodeKind::Class)
            for (const NodePtr& child : node.children)
                if (child)
                    hoist(*child, scope);
    }

    static void declareLexical(const Node& node, Scope& scope) {
        if (node.kind == NodeKind::Declare && !node.has(Mark::Var))
            declareAll(node, scope, true);
        if (node.kind == NodeKind::Class && node.has(Mark::Var))
            declare(scope, node.text(), node.token, &node, true).assigned = true;
        if (node.kind == NodeKind::Function && node.has(Mark::Var))
            scope.functions.push_back(&node);
        if (node.kind == NodeKind::Sequence || node.kind == NodeKind::Case)
            for (const NodePtr& child : node.children)
                declareLexical(*child, scope);
    }

    static Variable* use(std::string_view name, Scope& scope) {
        Variable* variable = scope.find(name);
        if (!variable || variable->scope->isGlobal)
            return variable;
        for (Scope* user = scope.function; user != variable->scope->function; user = user->parent->function) {
            variable->captured = true;
            if (std::ranges::count(user->captures, variable) == 0)
                user->captures.push_back(variable);
        }
        return variable;
    }

    void assign(const Node& target, Scope& scope) {
        const Token* name = nameIn(target, scope);
        if (!name) {
            if (target.kind == NodeKind::Member && target.token->place.line > 0)
                scopes_.written.insert(target.text());
            return;
        }
        const auto givens = library::givens();
        Variable* variable = use(name->text, scope);
        const bool isLibrarys = variable && variable->scope == &scopes_.library && name->place.line > 0;
        if ((!variable || isLibrarys) &&
            std::ranges::count(givens, name->text, &library::Given::scriptName) == 0)
            variable = &declare(scopes_.sketch, name->text, name);
        if (variable)
            variable->assigned = true;
    }

    Scope& open(const Node& node, Scope& parent) {
        return scopes_.inner[&node] = {&parent, parent.function, &node};
    }

    void walkChildren(const Node& node, Scope& scope) {
        for (const NodePtr& child : node.children)
            if (child)
                walk(*child, scope);
    }

    void walkFunction(const Node& node, Scope& parent) {
        Scope& scope = open(node, parent);
        scope.function = &scope;
        if (!node.has(Mark::Arrow)) {
            declare(scope, "this");
            declare(scope, "arguments");
        }
        for (std::size_t i = 0; i + 1 < node.children.size(); ++i)
            declareAll(node[i], scope, false);
        const Node* body = node.children.back().get();
        const bool hasBlock = body && body->kind == NodeKind::Block;
        if (hasBlock) {
            hoist(*body, scope);
            for (const NodePtr& child : body->children)
                declareLexical(*child, scope);
        }
        if (!node.has(Mark::Var) && !node.has(Mark::Unnamed) && !node.has(Mark::Method) &&
            !scope.variables.contains(node.text()))
            declare(scope, node.text(), node.token, &node);
        if (node.has(Mark::Constructor)) {
            use(parentName, scope);
            use(fieldSetterName, scope);
            scope.variables["arguments"].read |= !body;
        }
        for (const NodePtr& child : node.children)
            if (child)
                child.get() == body&& hasBlock ? walkChildren(*child, scope) : walk(*child, scope);
    }

    void walkScoped(const Node& node, Scope& parent) {
        Scope& scope = open(node, parent);
        if (node.kind == NodeKind::Class) {
            declare(scope, std::string(parentName));
            declare(scope, std::string(fieldSetterName));
            if (!node.has(Mark::Var) && !node.has(Mark::Unnamed))
                declare(scope, node.text());
        } else {
            for (const NodePtr& child : node.children)
                if (child)
                    declareLexical(*child, scope);
        }
        if (node.kind == NodeKind::ForOf)
            forTargets(node[2], [&](const Node& target) { assign(target, scope); });
        walkChildren(node, scope);
    }

    void walk(const Node& node, Scope& scope) {
        if (const Token* name = nameIn(node, scope)) {
            if (Variable* variable = use(name->text, scope))
                variable->read = true;
            else
                unknown_.insert(name->text);
            if (name->is("super"))
                use("this", scope);
            return;
        }
        switch (node.kind) {
        case NodeKind::Function: return walkFunction(node, scope);
        case NodeKind::Block:
        case NodeKind::Loop:
        case NodeKind::ForOf:
        case NodeKind::Switch:
        case NodeKind::Catch:
        case NodeKind::Class: return walkScoped(node, scope);
        case NodeKind::Assign:
        case NodeKind::Increment:
            forTargets(node[0], [&](const Node& target) { assign(target, scope); });
            if (node.token->is("=") && nameIn(node[0], scope))
                return walk(node[1], scope);
            break;
        case NodeKind::Declare:
            // The variable may belong to the function, which an arrow function inside a default value is not.
            forTargets(node, [&](const Node& target) { use(target.text(), scope); });
            break;
        case NodeKind::FieldValue:
            if (node.token->place.line > 0)
                scopes_.written.insert(node.text());
            break;
        case NodeKind::Member:
            if (node[0].token->is("this") && node.token->place.line > 0)
                scopes_.readFromThis.insert(node.text());
            break;
        default: break;
        }
        walkChildren(node, scope);
    }

    Scopes& scopes_;
    std::set<std::string> unknown_;
};

} // namespace

Variable* Scope::find(std::string_view name) {
    for (Scope* scope = this; scope; scope = scope->parent)
        if (const auto found = scope->variables.find(name); found != scope->variables.end())
            return &found->second;
    return nullptr;
}

const Token* nameIn(const Node& node, Scope& scope) {
    const bool isOfWindow = node.kind == NodeKind::Member && node[0].kind == NodeKind::Name &&
                            (node[0].token->is("window") || node[0].token->is("globalThis")) &&
                            !scope.find(node[0].text());
    return node.kind == NodeKind::Name || isOfWindow ? node.token : nullptr;
}

void resolve(Scopes& scopes, const Unit& unit) {
    Resolver resolver(scopes);
    for (const auto pass : {&Resolver::declareTopLevel, &Resolver::walkTopLevel})
        for (std::size_t i = 0; i < unit.texts.size(); ++i)
            (resolver.*pass)(unit.texts[i], i < unit.files ? scopes.sketch : scopes.library);
    resolver.finish();
}

} // namespace motionlab::sketch::script
