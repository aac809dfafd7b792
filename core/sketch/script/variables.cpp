#include "core/sketch/library/library.h"
#include "core/sketch/script/lowering.h"

#include <algorithm>

namespace motionlab::sketch::script {
namespace {

bool comesBefore(const Token& first, const Token& second) {
    return std::tie(first.place.line, first.place.column) <= std::tie(second.place.line, second.place.column);
}

// Whether let, const or class has not yet given it a value. In a pattern, a name may use an earlier one.
bool isTooEarly(const Lowering& l, const Variable& variable, const Token& use) {
    if (!variable.lexical || variable.scope->function != l.scope->function || use.place.line == 0 ||
        variable.token->place.line == 0)
        return false;
    const Node& declared = *variable.declaration;
    const bool isWhole = declared.kind == NodeKind::Declare && !declared.optional(1);
    const bool sameFile = use.file == variable.token->file;
    return sameFile && comesBefore(use, isWhole ? *declared.span.last : *variable.token);
}

// The language itself is there from the start, and p5 only from preload() on.
bool isFromP5(const std::string& name) {
    return !library::isBuiltIntoScript(name) && !name.starts_with('$');
}

std::optional<Term> tooEarlyForP5(Lowering& l, const Token& name) {
    if (l.scope->function != &l.scopes.sketch || name.place.line == 0 || l.started || !isFromP5(name.text))
        return std::nullopt;
    return l.b.stop(
        {TRANSLATABLE(
             "core",
             "p5.js has no “%1” yet at the top of a sketch. Declare the variable here, and give it its value in setup()."),
         {name.text}});
}

Term unknown(Lowering& l, const Token& name) {
    if (library::lacks(name.text, Dialect::P5))
        return l.b.stop(lacking(name.text));
    static const std::map<std::string_view, std::string> processingWords{
        {"size", "createCanvas"}, {"pushMatrix", "push"}, {"popMatrix", "pop"},    {"pushStyle", "push"},
        {"popStyle", "pop"},      {"println", "print"},   {"PVector", "p5.Vector"}};
    if (const auto found = processingWords.find(name.text);
        found != processingWords.end() && ((&name)[1].is("(") || name.is("PVector")))
        return l.b.stop({TRANSLATABLE("core", "Write “%2” in place of “%1”."), {name.text, found->second}});
    if (l.scope->find("this") && l.scopes.written.contains(name.text))
        return l.b.stop(
            {TRANSLATABLE(
                 "core",
                 "“%1” is not known here. What belongs to an object needs “this.” before it: this.%1"),
             {name.text}});
    std::vector<std::string> known;
    // Few are worth a search.
    constexpr std::size_t mostSearches = 20;
    if (l.unit.stops.size() < mostSearches) {
        for (const Scope* scope = l.scope; scope != &l.scopes.library; scope = scope->parent)
            for (const auto& entry : scope->variables)
                known.push_back(entry.first);
        std::ranges::move(library::globalNames(Dialect::P5), std::back_inserter(known));
    }
    return l.b.stop(unknownName(
        name.text, known,
        TRANSLATABLE("core",
                     "“%1” is not known here. Check its spelling, or declare it first: let %1 = 0;")));
}

} // namespace

Term recordOf(Lowering& l, const Variable& variable) {
    const std::vector<Variable*>& captures = l.scope->function->captures;
    const auto found = std::ranges::find(captures, &variable);
    return l.b.local(found == captures.end() ? variable.index
                                             : l.firstCapture + static_cast<int>(found - captures.begin()));
}

Term read(Lowering& l, const Variable& variable) {
    if (variable.scope->isGlobal)
        return l.b.global(variable.index);
    return variable.captured ? l.b.compute(Op::Load, recordOf(l, variable), 0) : l.b.local(variable.index);
}

Term write(Lowering& l, const Variable& variable, Term value) {
    return variable.captured ? l.b.store(Op::Store, recordOf(l, variable), 0, std::move(value))
                             : l.b.set(read(l, variable), std::move(value));
}

std::optional<Term> libraryValue(Lowering& l, const std::string& name) {
    if (const auto found = l.scopes.library.variables.find(name); found != l.scopes.library.variables.end())
        return read(l, found->second);
    for (const library::Given& given : library::givens())
        if (given.scriptName == name)
            return l.b.global(given.slot);
    if (const auto holder = std::ranges::find(library::holders, name); holder != library::holders.end())
        return l.b.global(library::slot::firstHolder + static_cast<int>(holder - library::holders.begin()));
    if (const auto found = library::constants(Dialect::P5).find(name);
        found != library::constants(Dialect::P5).end()) {
        const std::string_view text = l.unit.modern && !found->second.modernText.empty()
                                          ? found->second.modernText
                                          : found->second.text;
        return text.empty() ? l.b.constant(found->second.number) : l.b.text(text);
    }
    if (const int native = library::findNative(name, Dialect::P5); native >= 0)
        return l.b.compute(Op::NewFunction, l.b.constant(vm::undefined), ~native);
    return std::nullopt;
}

Term read(Lowering& l, const Token& name) {
    const Variable* variable = l.scope->find(name.text);
    if (variable && isTooEarly(l, *variable, name))
        return l.b.stop(
            {TRANSLATABLE("core", "“%1” is used before line %2 has given it a value. Move that line up."),
             {name.text, std::to_string(variable->token->lineInFile())}});
    if (variable && variable->scope != &l.scopes.library)
        return read(l, *variable);
    static const std::map<std::string_view, Value> literals{{"null", vm::null},
                                                            {"undefined", vm::undefined},
                                                            {"this", vm::undefined},
                                                            {"NaN", vm::notANumber},
                                                            {"Infinity", vm::infinity}};
    if (const auto literal = literals.find(name.text); literal != literals.end())
        return l.b.constant(literal->second);
    const std::optional<Term> known =
        name.text[0] == '$' && name.place.line > 0 ? std::nullopt : libraryValue(l, name.text);
    return known ? tooEarlyForP5(l, name).value_or(*known) : unknown(l, name);
}

Term write(Lowering& l, const Token& name, Term value, bool declares) {
    const Variable* variable = l.scope->find(name.text);
    if (name.is("this") || name.is("super") || name.is("null"))
        refuse(name.place,
               TRANSLATABLE("core", "Nothing can be stored in “%1”. Put the name of a variable on the left."),
               {name.text});
    if (!variable)
        return l.b.set(libraryValue(l, name.text).value_or(l.b.newLocal()), std::move(value));
    if (!declares && isTooEarly(l, *variable, name))
        return read(l, name);
    if (!declares && variable->declaration && variable->declaration->has(Mark::Final))
        return l.b.stop(
            {TRANSLATABLE("core", "“%1” is a constant, so it cannot change. Declare it with let instead."),
             {name.text}});
    return write(l, *variable, std::move(value));
}

int nativeIn(Lowering& l, const Node& node) {
    const bool isMember = node.kind == NodeKind::Member && node[0].kind == NodeKind::Name &&
                          !l.scopes.written.contains(node.text());
    const Token& first = *node.span.first;
    if ((node.kind != NodeKind::Name && !isMember) || l.scope->find(first.text) ||
        (first.place.line > 0 && first.text[0] == '$'))
        return -1;
    const bool waits =
        l.scope->function == &l.scopes.sketch && first.place.line > 0 && !l.started && isFromP5(first.text);
    return waits ? -1
                 : library::findNative(isMember ? first.text + "." + node.text() : first.text, Dialect::P5);
}

void bind(Lowering& l, Variable& variable, Term start, Terms& steps, bool inPlace) {
    const Term place = inPlace ? start : l.b.newLocal();
    variable.index = place.number;
    if (variable.captured) {
        const Term record = l.b.copied(l.b.newRecord(1), steps);
        steps.push_back(l.b.store(Op::Store, record, 0, std::exchange(start, record)));
    }
    steps.push_back(l.b.set(place, std::move(start)));
}

void enter(Lowering& l, Scope& scope, Terms& steps) {
    l.scope = &scope;
    for (auto& [name, variable] : scope.variables) {
        if (variable.index >= 0)
            continue;
        // A declaration gives it its value, unless a switch jumps past that.
        if (variable.lexical && !variable.captured && scope.node->kind != NodeKind::Switch)
            variable.index = l.b.newLocal().number;
        else
            bind(l, variable, l.b.constant(vm::undefined), steps);
    }
    for (const Node* declared : scope.functions)
        steps.push_back(write(l, *declared->token, function(l, *declared), true));
}

Term scoped(Lowering& l, const Node& node, const std::function<void(Terms&)>& fill) {
    Scope* const outer = l.scope;
    Terms steps;
    enter(l, l.scopes.inner.at(&node), steps);
    fill(steps);
    l.scope = outer;
    return l.b.sequence(std::move(steps));
}

} // namespace motionlab::sketch::script
