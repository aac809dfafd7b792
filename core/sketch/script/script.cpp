#include "core/sketch/script/script.h"

#include "core/sketch/library/library.h"
#include "core/sketch/script/lowering.h"

#include <algorithm>

// The top level of a p5.js sketch, and the library that it needs.
namespace motionlab::sketch::script {
namespace {

// What a token may need of the library. A text may be the name of a property.
std::string nameNeededBy(const Token& token) {
    return token.kind == TokenKind::Pattern ? "RegExp"
           : token.kind == TokenKind::Text  ? token.text.substr(1, token.text.size() - 2)
           : token.is("try")                ? "$error"
           : token.is("...")                ? "$without"
                                            : token.text;
}

// Takes each declaration of the library that the sketch names, and those that they name in turn.
void addLibrary(Unit& unit) {
    std::set<std::string, std::less<>> named{"toString"};
    for (const std::string& event : eventNames(Dialect::P5))
        if (event != "setup" && event != "draw" && unit.mentioned.contains(event))
            named.insert("$event");
    if (unit.mentioned.contains("mouseButton"))
        named.insert("$buttons");
    for (const Syntax& text : unit.texts)
        for (const Token& token : text.tokens)
            named.insert(nameNeededBy(token));
    std::vector<std::string> waiting(named.begin(), named.end());
    std::vector<std::string_view> chosen;
    while (!waiting.empty()) {
        const auto [first, last] = library::chunks(Dialect::P5).equal_range(waiting.back());
        waiting.pop_back();
        for (auto chunk = first; chunk != last; ++chunk) {
            bool inComment = false;
            chosen.push_back(chunk->second.text);
            for (const Token& token : splitTokens(chunk->second.text, inComment, Dialect::P5))
                if (const std::string name = nameNeededBy(token); named.insert(name).second)
                    waiting.push_back(name);
        }
    }
    std::ranges::sort(chosen, {}, [](std::string_view text) { return text.data(); });
    std::string source;
    for (const std::string_view text : chosen)
        source.append(text).append(";\n");
    unit.texts.push_back(parseSketch(source, Dialect::P5, {}, unit.notes));
}

// The files whose declarations run outside any function.
void addNeeds(const Node& node, Scope& top, std::set<int>& files) {
    const Variable* variable = node.kind == NodeKind::Name ? top.find(node.text()) : nullptr;
    if (variable && variable->scope == &top && variable->declaration)
        files.insert(variable->token->file);
    for (const NodePtr& child : node.children)
        if (child && child->kind != NodeKind::Function)
            addNeeds(*child, top, files);
}

void addInOrder(Lowering& l, int file, std::set<int>& seen, std::vector<int>& order) {
    if (!seen.insert(file).second)
        return;
    std::set<int> needs;
    for (const NodePtr& node : l.unit.texts[file].nodes)
        if (node->kind != NodeKind::Function)
            addNeeds(*node, l.scopes.sketch, needs);
    for (const int other : needs)
        addInOrder(l, other, seen, order);
    order.push_back(file);
}

bool isFunction(const Variable& variable) {
    return variable.declaration && (variable.declaration->kind == NodeKind::Function ||
                                    variable.declaration->kind == NodeKind::Class);
}

// p5 writes over a function or a `var` that has one of its own names, once the top level has run.
bool isOverwritten(Lowering& l, const std::string& name, const Variable& variable) {
    return !variable.lexical && !library::isBuiltIntoScript(name) && libraryValue(l, name).has_value();
}

void placeGlobals(Lowering& l) {
    for (auto& [name, variable] : l.scopes.library.variables) {
        variable.index = l.b.newGlobal(vm::undefined).number;
        l.unit.globals.push_back({name, {}, variable.index});
        if (name.starts_with('$'))
            l.unit.entrances[name].slot = variable.index;
    }
    std::vector<const Variable*> inOrder;
    for (auto& [name, variable] : l.scopes.sketch.variables) {
        const auto given = std::ranges::find(library::givens(), name, &library::Given::scriptName);
        const bool isGiven = given != library::givens().end() && !variable.lexical;
        variable.index = isGiven ? given->slot : l.b.newGlobal(vm::undefined).number;
        l.unit.globals.push_back({name, {}, variable.index});
        if (std::ranges::count(eventNames(Dialect::P5), name) > 0)
            l.unit.entrances[name].slot = variable.index;
        else if (!isFunction(variable))
            inOrder.push_back(&variable);
    }
    std::ranges::sort(inOrder, {}, [](const Variable* each) {
        return std::pair(each->token->place.line, each->token->place.column);
    });
    for (const Variable* variable : inOrder)
        l.unit.names.push_back({variable->token->text, variable->index, l.b.newGlobal(vm::undefined).number});
}

void noteSlips(Lowering& l) {
    for (const auto& [name, variable] : l.scopes.sketch.variables) {
        if (isFunction(variable) && !variable.read)
            noteMisspeltEvent(l.unit, *variable.token);
        if (!variable.declaration && l.scopes.readFromThis.contains(name) && !l.scopes.written.contains(name))
            l.unit.notes.push_back(
                {{TRANSLATABLE(
                      "core",
                      "This sets a variable of the whole sketch, and “this.%1” never gets a value. Write this.%1 = …"),
                  {name}},
                 variable.token->place});
    }
    const Variable* setup = l.scopes.sketch.find("setup");
    if (!setup || !setup->declaration || setup->declaration->kind != NodeKind::Function)
        return;
    for (const auto& [name, local] : l.scopes.inner.at(setup->declaration).variables) {
        const Variable* hidden = local.token && !isFunction(local) ? l.scopes.sketch.find(name) : nullptr;
        if (hidden && hidden->scope == &l.scopes.sketch && hidden->read && !isFunction(*hidden) &&
            (!hidden->assigned || !local.read))
            noteHiddenVariable(l.unit, *local.token);
    }
}

} // namespace

void lower(Unit& unit, Builder& builder, bool ordered) {
    addLibrary(unit);
    Lowering l{unit, builder};
    resolve(l.scopes, unit);
    placeGlobals(l);
    noteSlips(l);

    Terms steps;
    enter(l, l.scopes.library, steps);
    for (const NodePtr& node : unit.texts.back().nodes)
        steps.push_back(statement(l, *node));
    enter(l, l.scopes.sketch, steps);
    std::set<int> seen;
    std::vector<int>& order = unit.order;
    for (int file = 0; file < static_cast<int>(unit.files); ++file)
        ordered ? order.push_back(file) : addInOrder(l, file, seen, order);
    for (const int file : order)
        for (const NodePtr& node : unit.texts[file].nodes)
            steps.push_back(statement(l, *node));
    for (const auto& [name, variable] : l.scopes.sketch.variables) {
        if (!isOverwritten(l, name, variable))
            continue;
        steps.push_back(write(l, variable, *libraryValue(l, name)));
        const Node* declared = variable.declaration;
        if (declared && (declared->kind == NodeKind::Function || declared->optional(0)))
            unit.notes.push_back(
                {{TRANSLATABLE(
                      "core",
                      "p5.js has its own “%1”, which takes the place of this one. Choose another name."),
                  {name}},
                 variable.token->place});
    }
    builder.body->term = builder.sequence(std::move(steps));
}

} // namespace motionlab::sketch::script
