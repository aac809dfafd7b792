#include "core/rule/compiler.h"

#include <algorithm>

namespace motionlab::rule {
namespace {

bool accepts(const Overload& overload, const std::vector<Operand>& arguments) {
    return std::equal(overload.parameters.begin(), overload.parameters.end(), arguments.begin(),
                      arguments.end(),
                      [](Type type, const Operand& argument) { return kindOf(type) == argument.kind; });
}

Operand statedOperand(Stated stated) {
    return {stated == Stated::Boolean ? Kind::Boolean : Kind::Number};
}

[[noreturn]] void refuseDeepCalls(const Node& call) {
    refuse(call.token->place,
           TRANSLATABLE("core", "Functions call functions more than %1 deep here. Join some of them."),
           {std::to_string(limits::callDepth)});
}

} // namespace

Operand Compiler::call(const Node& node) {
    const auto function = functions_.find(node.text());
    if (node.kind == NodeKind::Call && function != functions_.end())
        return callFunction(node, *function->second, values(node));
    const BuiltIn* builtIn = findBuiltIn(node.text());
    if (!builtIn)
        refuseUnknownFunction(node);
    const std::vector<Operand> arguments = values(node);
    if (!builtIn->folds || arguments.size() < 2)
        return callBuiltIn(node, *builtIn, arguments);
    Operand result = arguments[0];
    for (std::size_t i = 1; i < arguments.size(); ++i)
        result = callBuiltIn(node, *builtIn, {result, arguments[i]});
    return result;
}

Operand Compiler::callBuiltIn(const Node& node, const BuiltIn& builtIn,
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
        refuseInFormula(node);
    if (overload->readsLines)
        context_.effects.reads.set(slot::lines);
    if (overload->readsSize)
        context_.effects.reads.set(slot::width).set(slot::height);
    BuiltInCall site{&builtIn,
                     &*overload,
                     {},
                     overload->result ? widthOf(*overload->result) : widthOf(overload->resultFields)};
    for (const Operand& argument : arguments) {
        site.arguments.push_back(argument.kind == Kind::List ? out_.allocate(2) : argument.slot);
        if (argument.kind == Kind::List) {
            changeList(node, {Kind::Record, 0, argument.list});
            out_.copy(node, site.arguments.back(), argument.slot, 1);
            out_.copy(node, site.arguments.back() + 1, out_.constant(argument.list), 1);
        }
    }
    const int result = out_.allocate(site.resultWidth);
    out_.callBuiltIn(node, result, std::move(site));
    if (overload->resultFields.empty())
        return {overload->result ? kindOf(*overload->result) : Kind::Nothing, result};
    std::vector<Operand> parts;
    for (const Field& part : overload->resultFields)
        parts.push_back(
            {kindOf(part.type), parts.empty() ? result : parts.back().slot + parts.back().width()});
    return newRecord(node, overload->resultFields, parts);
}

Operand Compiler::callFunction(const Node& node, const Node& function,
                               const std::vector<Operand>& arguments) {
    if (arguments.size() + 1 != function.children.size())
        refuse(node.span.place(),
               TRANSLATABLE("core", "The number of values does not fit “%1”: it takes %2, and is given %3."),
               {function.text(), std::to_string(function.children.size() - 1),
                std::to_string(arguments.size())});
    for (std::size_t i = 0; i < arguments.size(); ++i)
        if (function[i].stated != Stated::Nothing)
            require(node[i], arguments[i], statedOperand(function[i].stated));
    const Instance& callee = instance(node, function, arguments);
    if (static_cast<int>(callers_.size()) + callee.callDepth > limits::callDepth)
        refuseDeepCalls(node);
    callsBelow_ = std::max(callsBelow_, callee.callDepth);
    context_.effects.include(callee.effects);
    for (std::size_t i = 0; i < arguments.size(); ++i)
        store(node, {callee.parameters[i], -1, function[i].stated == Stated::Whole}, arguments[i]);
    if (announcedCall_ == &node)
        note(node, {.shown = node.span});
    out_.emit(node, Op::Call, callee.entry, callee.cost);
    return callee.result.kind == Kind::Nothing ? callee.result : copied(node, callee.result);
}

const Compiler::Instance& Compiler::instance(const Node& call, const Node& function,
                                             const std::vector<Operand>& arguments) {
    std::pair<const Node*, std::vector<int>> key{&function, {}};
    for (const Operand& argument : arguments)
        key.second.insert(key.second.end(), {static_cast<int>(argument.kind), argument.list, argument.shape});
    if (const auto found = instances_.find(key); found != instances_.end())
        return found->second;
    if (std::find(callers_.begin(), callers_.end(), &function) != callers_.end())
        throw Refusal{
            {{TRANSLATABLE("core", "“%1” would call itself, which a rule cannot do. Use a loop instead."),
              {function.text()}},
             call.token->place},
            true};
    if (callers_.size() >= limits::callDepth)
        refuseDeepCalls(call);

    std::vector<const Node*> chain = callers_;
    chain.push_back(&function);
    const Temporarily callers(callers_, std::move(chain));
    const Temporarily below(callsBelow_, 0);
    const Temporarily context(context_, Context{&function, {Variables()}});
    // The body lies in the midst of its first caller, which jumps over it.
    const int skip = out_.emit(function, Op::Jump);
    const int costBefore = out_.cost();
    Instance made{.entry = out_.here()};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        made.parameters.push_back(temporary(arguments[i]));
        addLocal(function[i], {made.parameters.back(), arguments[i].kind == Kind::Lines,
                               function[i].stated == Stated::Whole});
    }
    for (const NodePtr& child : function.children.back()->children)
        statement(*child);
    made.result = context_.result.value_or(Operand{});
    out_.emit(function, made.result.kind == Kind::Nothing ? Op::Return : Op::MissingReturn);
    out_.land(skip);
    made.cost = out_.cost() - costBefore;
    out_.setCost(costBefore);
    made.callDepth = callsBelow_ + 1;
    made.effects = context_.effects;
    made.effects.fingerprint += fingerprintOf(function.span);
    return instances_.emplace(std::move(key), std::move(made)).first->second;
}

void Compiler::returnStatement(const Node& node) {
    if (!context_.function)
        refuse(node.token->place,
               TRANSLATABLE("core", "“return” works only inside a function. Check the braces above it."));
    const Node* source = node.optional(0);
    const Operand handed = source ? value(*source) : Operand{};
    const Operand result = context_.result ? *context_.result : temporary(handed);
    context_.result = result;
    if ((result.kind == Kind::Nothing) != !source)
        refuse(node.span.place(),
               TRANSLATABLE("core", "Either every return in a function hands back a value, or none does."));
    if (source) {
        const Stated stated = context_.function->stated;
        require(*source, handed, stated == Stated::Nothing ? result : statedOperand(stated));
        joinLists(*source, result, handed);
        store(node, {result, -1, stated == Stated::Whole}, handed);
    }
    note(node, {.shown = node.span}, result);
    out_.emit(node, Op::Return);
}

} // namespace motionlab::rule
