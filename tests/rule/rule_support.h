#pragma once

#include "core/rule/expression.h"
#include "tests/support/test.h"

#include <stdexcept>

namespace motionlab::rule {

// A problem here is a mistake in the test, and Qt Test reports the exception.
template <typename T>
T expectSuccess(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.problem().message.english());
    return std::move(*result);
}

inline SharedProgram compiled(const std::string& source) {
    return expectSuccess(compile(source));
}

inline Machine started(const std::string& source, const Setup& setup = {}) {
    return expectSuccess(Machine::start(compiled(source), setup));
}

inline Machine afterFrames(const std::string& source, int frames) {
    Machine machine = started(source);
    for (int i = 0; i < frames; ++i)
        if (const std::optional<Problem> problem = machine.step({}))
            throw std::runtime_error(problem->message.english());
    return machine;
}

// A formula's value, to nine places.
inline QString shown(const Machine& machine, std::string_view formula, const Scope& scope = {}) {
    const std::optional<Value> value =
        expectSuccess(Expression::compile(machine.program(), formula, scope)).evaluate(machine);
    return value ? QString::fromStdString(displayText(*value, 9)) : "nothing";
}

// "LINE:COLUMN message"
inline QString described(const Problem& problem) {
    return QString("%1:%2 ").arg(problem.place.line).arg(problem.place.column) +
           QString::fromStdString(problem.message.english());
}

// The first problem in compiling a rule, starting it and running one frame.
inline QString firstProblem(const std::string& source) {
    const Result<SharedProgram> program = compile(source);
    if (!program)
        return described(program.problem());
    Result<Machine> machine = Machine::start(*program, {});
    if (!machine)
        return described(machine.problem());
    const std::optional<Problem> problem = machine->step({});
    return problem ? described(*problem) : "none";
}

inline std::string repeated(const std::string& text, int times) {
    std::string result;
    for (int i = 0; i < times; ++i)
        result += text;
    return result;
}

} // namespace motionlab::rule
