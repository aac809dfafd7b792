#pragma once

#include "core/rule/expression.h"

#include <list>
#include <map>

namespace motionlab {

// Works out a lesson's formulas, compiling each once for each rule that it meets. A formula that
// does not fit the rule (the learner may have renamed a variable) simply has no value.
class Formulas {
public:
    explicit Formulas(std::vector<rule::Definition> definitions) : definitions_(std::move(definitions)) {}

    // The lesson's definitions are added to `scope`. The reference lasts until the next call.
    const Result<rule::Expression>& compiled(const rule::SharedProgram& program, std::string_view text,
                                             const rule::Scope& scope = {}) const;

    [[nodiscard]] std::optional<rule::Value> value(const rule::Machine& machine, std::string_view text) const;

    template <typename T>
    [[nodiscard]] std::optional<T> as(const rule::Machine& machine, std::string_view text) const {
        const std::optional<rule::Value> found = value(machine, text);
        const T* typed = found ? std::get_if<T>(&*found) : nullptr;
        return typed ? std::optional<T>(*typed) : std::nullopt;
    }

    [[nodiscard]] bool holds(const rule::Machine& machine, std::string_view condition) const {
        return as<bool>(machine, condition).value_or(false);
    }

private:
    struct ForProgram {
        rule::SharedProgram program;
        std::map<std::string, Result<rule::Expression>, std::less<>> expressions;
    };

    std::vector<rule::Definition> definitions_;
    // The most recently used first.
    mutable std::list<ForProgram> cache_;
};

} // namespace motionlab
