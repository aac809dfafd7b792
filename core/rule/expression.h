#pragma once

#include "core/rule/machine.h"

namespace motionlab::rule {

// A name that stands for an expression, which may use earlier definitions.
struct Definition {
    std::string name;
    std::string expression;
};

// What an expression may use besides the program's names. Of two equal names, an argument hides the
// program's, and the program's hides a definition.
struct Scope {
    // Only those that the expression uses have to fit the program.
    std::vector<Definition> definitions;
    // Their values are given to evaluate(), in this order.
    std::vector<Field> arguments;
    // With "p" and "particles", `p` is each record of that list in turn, and `index` its place.
    std::string item;
    std::string list;
};

struct ExpressionCode;

// A formula over a rule's state, as shapes, handles, goals and checks use. It changes nothing: it
// cannot assign or draw random numbers, and may call only those of the rule's functions that don't.
class Expression {
public:
    static Result<Expression> compile(const SharedProgram& program, std::string_view text,
                                      const Scope& scope = {});

    [[nodiscard]] Type type() const;

    // Nothing if it fails (no such item, not a finite number) or the machine runs another program.
    [[nodiscard]] std::optional<Value> evaluate(const Machine& machine,
                                                std::span<const Value> arguments = {}) const;

    // For a scope with a list: replaces `numbers` by the value for each record, laid out as in Table,
    // with NaN where it fails. A plain field such as `p.x` costs no more than a copy.
    void evaluateEach(const Machine& machine, std::vector<double>& numbers,
                      std::span<const Value> arguments = {}) const;

private:
    explicit Expression(std::shared_ptr<const ExpressionCode> code) : code_(std::move(code)) {}

    std::shared_ptr<const ExpressionCode> code_;
};

} // namespace motionlab::rule
