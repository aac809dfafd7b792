#include "core/sim/exercise/judge.h"

#include "core/rule/work_limit.h"
#include "core/sim/exercise/referee.h"
#include "core/sim/export/export.h"
#include "core/sketch/editing/recognise.h"

#include <algorithm>

namespace motionlab {
namespace {

// For one judgement, in the machine's units. A worked answer uses well under a hundredth of it.
constexpr std::int64_t judgingWork = 30'000'000;

Judgement unrunnable(Problem problem, std::optional<FailedCase> failedCase = {}) {
    return {Outcome::Error, {}, std::move(problem), std::move(failedCase)};
}

std::optional<Message> missingName(const Task& task, const Answer& answer) {
    for (const Check& check : task.checks) {
        for (const auto* names : {&check.state, &check.settings}) {
            for (const rule::Declaration& given : *names) {
                if (auto trouble = answer.troubleWith(given))
                    return trouble;
            }
        }
    }
    return std::nullopt;
}

class Examination {
public:
    Examination(const Task& task, std::unique_ptr<Answer> answer) : task_(task), answer_(std::move(answer)) {}

    Judgement run() {
        for (const Check& check : task_.checks) {
            Judgement judgement = runCheck(check, {});
            if (rule::WorkLimit::passed())
                return unrunnable(task_.lesson->locate(rule::WorkLimit::refusal(check.line)));
            if (judgement.outcome == Outcome::Fail)
                judgement.typedNames = typedNames(check);
            if (judgement.outcome != Outcome::Pass)
                return judgement;
        }
        return {};
    }

private:
    // Where no reading fits, the one that fitted longest is the one that the learner meant.
    Judgement runCheck(const Check& check, const Referee::Held& held) {
        Judgement best;
        int longest = -1;
        for (int reading = 0; reading < check.readings; ++reading) {
            Judgement judgement;
            framesRun_ = 0;
            for (int trial = 0; trial < check.cases && judgement.outcome == Outcome::Pass; ++trial)
                judgement = runCase(Referee::draw(check, trial, reading, held), check.frames);
            if (judgement.outcome != Outcome::Fail)
                return judgement;
            if (framesRun_ > longest) {
                longest = framesRun_;
                best = std::move(judgement);
            }
        }
        return best;
    }

    Judgement runCase(Result<Referee> referee, int frames) {
        if (!referee)
            return unrunnable(task_.lesson->locate({referee.problem().message}));
        FailedCase played{referee->setup()};
        if (std::optional<Problem> problem = answer_->start(played.setup))
            return unrunnable(std::move(*problem));
        for (int frame = 0;; ++frame, ++framesRun_) {
            workLeft_ -= answer_->work();
            if (workLeft_ < 0 || rule::WorkLimit::passed())
                return unrunnable(
                    {{TRANSLATABLE("core", "The rule does far more work than this exercise needs. "
                                           "Look for a loop that runs many times.")}});
            if (const auto problem = referee->observe(*answer_))
                return unrunnable(task_.lesson->locate({problem->message}));
            if (auto reason = frame > 0 ? referee->objection() : std::nullopt)
                return {Outcome::Fail, std::move(reason), {}, std::move(played)};
            if (frame == frames)
                return {};
            played.inputs.push_back(referee->nextInput());
            if (auto fault = answer_->step(played.inputs.back()))
                return unrunnable(std::move(*fault), std::move(played));
        }
    }

    std::vector<std::string> typedNames(const Check& check) {
        const auto passes = [&](const Referee::Held& held) {
            return runCheck(check, held).outcome == Outcome::Pass;
        };
        const Vec2 usualSize = task_.lesson->size;
        if (passes({{}, usualSize}))
            return {"width", "height"};
        Referee::Held all{{}, usualSize};
        std::vector<std::string> names;
        for (const rule::Declaration& setting : check.settings) {
            if (setting.type != rule::Type::Number || !setting.literal)
                continue;
            all.values.push_back({setting.name, *setting.literal});
            names.push_back(setting.name);
            if (passes({{all.values.back()}}))
                return {setting.name};
        }
        if (names.empty() || !passes(all))
            return {};
        if (!passes({all.values}))
            names.insert(names.end(), {"width", "height"});
        return names;
    }

    const Task& task_;
    std::unique_ptr<Answer> answer_;
    std::int64_t workLeft_ = judgingWork;
    int framesRun_ = 0;
};

Judgement examined(const Task& task, std::unique_ptr<Answer> answer) {
    if (auto trouble = missingName(task, *answer))
        return {Outcome::Fail, {}, Problem{std::move(*trouble)}};
    const rule::WorkLimit limit;
    return Examination(task, std::move(answer)).run();
}

Judgement examinedSketch(const Task& task, const sketch::Source& answer) {
    const Result<sketch::SharedProgram> program = sketch::compile(answer);
    if (!program)
        return unrunnable(program.problem());
    // Only a run shows what the names of a sketch hold.
    std::unique_ptr<Answer> sketch = answerOf(*program);
    if (std::optional<Problem> problem = sketch->start({task.lesson->size}))
        return unrunnable(std::move(*problem));
    return examined(task, std::move(sketch));
}

} // namespace

Judgement judge(const Task& task, const rule::SharedProgram& answer) {
    return examined(task, answerOf(answer));
}

Judgement judge(const Task& task, const sketch::Source& answer) {
    Judgement judgement = examinedSketch(task, answer);
    if (judgement.outcome != Outcome::Fail)
        return judgement;
    // Some checks ask for what a sketch cannot give, such as more digits than a float has.
    const Result<Activity> worked =
        Activity::open(task.lesson, task.step, {.program = task.answer, .performsOpening = false});
    const Result<sketch::Source> model =
        worked ? sketchOf(*worked, {answer.dialect, false}) : worked.problem();
    if (model && examinedSketch(task, *model).outcome == Outcome::Pass)
        return judgement;
    return unrunnable({{TRANSLATABLE(
        "core", "This exercise cannot check a sketch in this language. Answer it with a rule.")}});
}

Judgement judgeText(const Task& task, std::string_view text) {
    const auto compiled = rule::compileReplacement(*task.start, text);
    if (!compiled && sketch::drawsItself(text))
        return judge(
            task, sketch::Source{sketch::dialectOf(text).value_or(Dialect::P5), {{{}, std::string(text)}}});
    if (!compiled)
        return unrunnable(compiled.problem());
    Judgement judgement = judge(task, compiled->program);
    if (judgement.problem && judgement.problem->place.line > 0)
        judgement.problem->place.line = std::max(0, judgement.problem->place.line - compiled->lineOffset);
    return judgement;
}

} // namespace motionlab
