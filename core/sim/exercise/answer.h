#pragma once

#include "core/rule/machine.h"
#include "core/sketch/program.h"

namespace motionlab {

// A learner's rule or sketch, as the judge runs it.
class Answer {
public:
    virtual ~Answer() = default;

    // Each begins the run anew.
    virtual std::optional<Problem> start(const rule::Setup& setup) = 0;
    virtual std::optional<Problem> step(const rule::Input& input) = 0;
    // Why it cannot stand for that name of the exercise's, if it cannot. A sketch must have started.
    [[nodiscard]] virtual std::optional<Message> troubleWith(const rule::Declaration& given) const = 0;

    [[nodiscard]] virtual int frame() const = 0;
    [[nodiscard]] virtual rule::Input input() const = 0;
    // Of the last start() or step(), in a rule's units.
    [[nodiscard]] virtual std::int64_t work() const = 0;
    [[nodiscard]] virtual std::optional<rule::Value> valueOf(const rule::Declaration& given) const = 0;
    // A list's numbers for only these fields, in their order: an answer may have more, in any order.
    [[nodiscard]] virtual std::vector<double> rowsOf(const std::string& list,
                                                     const std::vector<rule::Field>& fields) const = 0;
};

std::unique_ptr<Answer> answerOf(rule::SharedProgram program);
// Its canvas has the size of each case's stage, whatever it asks for. It can load no files.
std::unique_ptr<Answer> answerOf(sketch::SharedProgram program);

} // namespace motionlab
