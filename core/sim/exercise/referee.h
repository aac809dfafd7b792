#pragma once

#include "core/lesson/reason.h"
#include "core/sim/exercise/answer.h"
#include "core/sim/exercise/exercise.h"

namespace motionlab {

// Follows an answer through one case of a check. It holds a copy of the answer's given names, from
// before and after each frame, and works the check's formulas out over those.
class Referee {
public:
    // Starting conditions that are held as they are instead of being drawn.
    struct Held {
        std::vector<rule::NamedValue> values;
        std::optional<Vec2> size;
    };

    // The same arguments always give the same case.
    static Result<Referee> draw(const Check& check, int trial, int reading, const Held& held);

    // How the answer is to start.
    [[nodiscard]] const rule::Setup& setup() const { return setup_; }
    [[nodiscard]] rule::Input nextInput() const;
    // Takes in the answer at its start, and then after each frame.
    std::optional<Problem> observe(const Answer& answer);
    // The first requirement that the last frame did not meet.
    [[nodiscard]] std::optional<Reason> objection() const;

private:
    Referee(const Check& check, rule::Machine machine);

    [[nodiscard]] std::optional<rule::Value> valueOf(const rule::Expression& formula, int index = 0) const;
    [[nodiscard]] bool isTrue(const rule::Expression& formula, int index = 0) const;
    [[nodiscard]] std::optional<int> unmetAt(const Requirement& requirement, int repeats) const;
    void copyList(const rule::Declaration& given, const Answer& answer, bool isStart);
    std::optional<Problem> load();

    const Check* check_;
    rule::Machine machine_;
    rule::Snapshot notes_;
    rule::Setup setup_;
};

} // namespace motionlab
