#pragma once

#include "core/lesson/reason.h"
#include "core/sim/exercise/exercise.h"
#include "core/sketch/program.h"

// Decides whether an answer is right from how it behaves, and never from its text.
namespace motionlab {

enum class Outcome : std::uint8_t {
    Pass,
    Fail,
    Error,   // it could not be read or run
    Untried, // what was handed in holds nothing of the student's own
};

// Enough to see a failure again: its last input is that of the frame that went wrong.
struct FailedCase {
    rule::Setup setup;
    std::vector<rule::Input> inputs;
};

struct Judgement {
    Outcome outcome = Outcome::Pass;
    // Unless it passed, exactly one of these two says why not.
    std::optional<Reason> reason;
    std::optional<Problem> problem;
    std::optional<FailedCase> failedCase;
    // It would have passed that check had these kept their usual values, so a number probably
    // stands where one of them belongs.
    std::vector<std::string> typedNames;
};

// The same answer always gets the same judgement, after a bounded amount of work.
Judgement judge(const Task& task, const rule::SharedProgram& answer);

Judgement judge(const Task& task, const sketch::Source& answer);
// For a whole rule, only the body of its frame function, or a sketch that draws itself. A problem's line
// counts in `text`.
Judgement judgeText(const Task& task, std::string_view text);

} // namespace motionlab
