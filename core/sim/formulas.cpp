#include "core/sim/formulas.h"

#include <algorithm>

namespace motionlab {

const Result<rule::Expression>& Formulas::compiled(const rule::SharedProgram& program, std::string_view text,
                                                   const rule::Scope& scope) const {
    // Enough for the present rule, a ghost's and a few from the past.
    constexpr std::size_t programsKept = 4;
    const auto known = std::ranges::find(cache_, program, &ForProgram::program);
    if (known == cache_.end()) {
        cache_.push_front({program});
        if (cache_.size() > programsKept)
            cache_.pop_back();
    } else {
        cache_.splice(cache_.begin(), cache_, known);
    }

    std::string key(text);
    key.append("\n").append(scope.item).append(" ").append(scope.list);
    for (const rule::Field& argument : scope.arguments)
        key.append(" ").append(argument.name).push_back(static_cast<char>(argument.type));
    for (const rule::Definition& definition : scope.definitions)
        key.append("\n").append(definition.name).append("=").append(definition.expression);

    auto& expressions = cache_.front().expressions;
    if (const auto found = expressions.find(key); found != expressions.end())
        return found->second;
    rule::Scope full = scope;
    full.definitions.insert(full.definitions.begin(), definitions_.begin(), definitions_.end());
    return expressions.emplace(std::move(key), rule::Expression::compile(program, text, full)).first->second;
}

std::optional<rule::Value> Formulas::value(const rule::Machine& machine, std::string_view text) const {
    if (text.empty())
        return std::nullopt;
    const Result<rule::Expression>& expression = compiled(machine.program(), text);
    return expression ? expression->evaluate(machine) : std::nullopt;
}

} // namespace motionlab
