#include "core/rule/compilation.h"

#include <algorithm>

namespace motionlab::rule::compiler {
namespace {

bool accepts(const Overload& overload, const std::vector<Operand>& arguments) {
    return std::equal(overload.parameters.begin(), overload.parameters.end(), arguments.begin(),
                      arguments.end(),
                      [](Type type, const Operand& argument) { return kindOf(type) == argument.kind; });
}

[[noreturn]] void refuseDeepCalls(const Node& call) {
    refuse(call.token->place,
           TRANSLATABLE("core", "Functions call functions more than %1 deep here. Join some of them."),
           {std::to_string(limits::callDepth)});
}

} // namespace

Operand call(Compilation& c, const Node& node) {
    const auto function = c.functions.find(node.text());
    if (node.kind == NodeKind::Call && function != c.functions.end())
        return callFunction(c, node, *function->second, values(c, node));
    const BuiltIn* builtIn = findBuiltIn(node.text());
    if (!builtIn)
        refuseUnknownFunction(c, node);
    const std::vector<Operand> arguments = values(c, node);
    if (node.token->is("int") && arguments.size() == 1)
        noteStoredAsWhole(c, node[0]);
    if (!builtIn->folds || arguments.size() < 2)
        return callBuiltIn(c, node, *builtIn, arguments);
    Operand result = arguments[0];
    for (std::size_t i = 1; i < arguments.size(); ++i)
        result = callBuiltIn(c, node, *builtIn, {result, arguments[i]});
    return result;
}

Operand callBuiltIn(Compilation& c, const Node& node, const BuiltIn& builtIn,
                    const std::vector<Operand>& arguments) {
    const auto overload =
        std::find_if(builtIn.overloads.begin(), builtIn.overloads.end(),
                     [&](const Overload& candidate) { return accepts(candidate, arguments); });
    if (overload == builtIn.overloads.end()) {
        // If the count is right, name the value that is wrong.
        for (const Overload& candidate : builtIn.overloads)
            if (candidate.parameters.size() == arguments.size() && arguments.size() == node.children.size() &&
                (builtIn.overloads.size() == 1 || candidate.parameters[0] == arguments[0].type()))
                for (std::size_t i = 0; i < arguments.size(); ++i)
                    require(node[i], arguments[i], {kindOf(candidate.parameters[i])});
        refuse(node.span.place(),
               TRANSLATABLE(
                   "core",
                   "“%1” cannot take these values. Check how many there are, and which are vectors: %2."),
               {node.text(), std::string(builtIn.usage)});
    }
    if (overload->drawsRandom)
        refuseInFormula(c, node);
    if (overload->readsLines)
        c.routine.effects.reads.set(slot::lines);
    if (overload->readsSize)
        c.routine.effects.reads.set(slot::width).set(slot::height);
    BuiltInCall site{&builtIn,
                     &*overload,
                     {},
                     overload->result ? widthOf(*overload->result) : widthOf(overload->resultFields)};
    for (const Operand& argument : arguments) {
        site.arguments.push_back(argument.kind == Kind::List ? c.out.allocate(2) : argument.slot);
        if (argument.kind == Kind::List) {
            changeList(c, node, {Kind::Record, 0, argument.list});
            c.out.copy(node, site.arguments.back(), argument.slot, 1);
            c.out.copy(node, site.arguments.back() + 1, c.out.constant(argument.list), 1);
        }
    }
    const int result = c.out.allocate(site.resultWidth);
    c.out.callBuiltIn(node, result, std::move(site));
    if (overload->resultFields.empty())
        return {overload->result ? kindOf(*overload->result) : Kind::Nothing, result};
    std::vector<Operand> parts;
    for (const Field& part : overload->resultFields)
        parts.push_back(
            {kindOf(part.type), parts.empty() ? result : parts.back().slot + parts.back().width()});
    return newRecord(c, node, overload->resultFields, parts);
}

Operand callFunction(Compilation& c, const Node& node, const Node& function,
                     const std::vector<Operand>& arguments) {
    if (arguments.size() + 1 != function.children.size())
        refuse(node.span.place(),
               TRANSLATABLE("core", "The number of values does not fit “%1”: it takes %2, and is given %3."),
               {function.text(), std::to_string(function.children.size() - 1),
                std::to_string(arguments.size())});
    for (std::size_t i = 0; i < arguments.size(); ++i)
        if (function[i].stated != Stated::Nothing)
            require(node[i], arguments[i], statedOperand(function[i].stated));
    const Instance& callee = instance(c, node, function, arguments);
    if (static_cast<int>(c.callers.size()) + callee.callDepth > limits::callDepth)
        refuseDeepCalls(node);
    if (c.typing)
        c.typing->uses[c.routine.use].callees[&node] = callee.use;
    c.callsBelow = std::max(c.callsBelow, callee.callDepth);
    c.routine.effects.include(callee.effects);
    for (std::size_t i = 0; i < arguments.size(); ++i)
        c.out.store(node, {callee.parameters[i], -1, function[i].stated == Stated::Whole}, arguments[i]);
    if (c.announcedCall == &node)
        note(c, node, {.shown = node.span});
    c.out.emit(node, Op::Subroutine, callee.entry, callee.cost);
    return callee.result.kind == Kind::Nothing ? callee.result : c.out.copied(node, callee.result);
}

const Instance& instance(Compilation& c, const Node& call, const Node& function,
                         const std::vector<Operand>& arguments) {
    std::pair<const Node*, std::vector<int>> key{&function, {}};
    for (const Operand& argument : arguments)
        key.second.insert(key.second.end(), {static_cast<int>(argument.kind), argument.list, argument.shape});
    if (const auto found = c.instances.find(key); found != c.instances.end())
        return found->second;
    if (std::find(c.callers.begin(), c.callers.end(), &function) != c.callers.end())
        throw Refusal{
            {{TRANSLATABLE("core", "“%1” would call itself, which a rule cannot do. Use a loop instead."),
              {function.text()}},
             call.token->place},
            true};
    if (c.callers.size() >= limits::callDepth)
        refuseDeepCalls(call);

    std::vector<const Node*> chain = c.callers;
    chain.push_back(&function);
    const Temporarily callers(c.callers, std::move(chain));
    const Temporarily below(c.callsBelow, 0);
    const Temporarily context(c.routine, Routine{&function, {Variables()}});
    if (c.typing) {
        c.routine.use = c.typing->uses.size();
        c.typing->uses.push_back({&function});
    }
    // The body lies in the midst of its first caller, which jumps over it.
    const int skip = c.out.emit(function, Op::Jump);
    const int costBefore = c.out.cost();
    Instance made{.entry = c.out.here(), .use = c.routine.use};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        made.parameters.push_back(c.out.temporary(arguments[i]));
        addLocal(c, function[i],
                 {made.parameters.back(), arguments[i].kind == Kind::Lines,
                  function[i].stated == Stated::Whole, -1, true});
    }
    for (const NodePtr& child : function.children.back()->children)
        statement(c, *child);
    made.result = c.routine.result.value_or(Operand{});
    c.out.emit(function, made.result.kind == Kind::Nothing ? Op::EndSubroutine : Op::MissingReturn);
    c.out.land(skip);
    made.cost = c.out.cost() - costBefore;
    c.out.setCost(costBefore);
    made.callDepth = c.callsBelow + 1;
    made.effects = c.routine.effects;
    made.effects.fingerprint += fingerprintOf(function.span);
    if (c.typing) {
        Typing::Use& use = c.typing->uses[made.use];
        std::tie(use.isChecked, use.result, use.effects) = std::tuple(true, made.result, made.effects);
    }
    return c.instances.emplace(std::move(key), std::move(made)).first->second;
}

void returnStatement(Compilation& c, const Node& node) {
    if (!c.routine.function)
        refuse(node.token->place,
               TRANSLATABLE("core", "“return” works only inside a function. Check the braces above it."));
    const Node* source = node.optional(0);
    const Operand handed = source ? value(c, *source) : Operand{};
    const Operand result = c.routine.result ? *c.routine.result : c.out.temporary(handed);
    c.routine.result = result;
    if ((result.kind == Kind::Nothing) != !source)
        refuse(node.span.place(),
               TRANSLATABLE("core", "Either every return in a function hands back a value, or none does."));
    if (source) {
        const Stated stated = c.routine.function->stated;
        require(*source, handed, stated == Stated::Nothing ? result : statedOperand(stated));
        joinLists(c, *source, result, handed);
        c.out.store(node, {result, -1, stated == Stated::Whole}, handed);
    }
    note(c, node, {.shown = node.span}, result);
    c.out.emit(node, Op::EndSubroutine);
}

} // namespace motionlab::rule::compiler
