#include "core/sim/exercise/verify_exercise.h"

#include "core/rule/work_limit.h"
#include "core/sim/exercise/judge.h"

namespace motionlab {
namespace {

std::optional<Problem> verifyPart(const Task& task, const rule::SharedProgram& carriedOn,
                                  const LessonText& text) {
    const Lesson& lesson = *task.lesson;
    const Step& step = lesson.steps[task.step];
    const Judgement own = judge(task, task.answer);
    if (own.reason)
        return lesson.locate(
            {{TRANSLATABLE("core", "The worked answer %1 fails this requirement in step “%2”: %3"),
              {task.answerFile, step.id, spellOut(*own.reason, text)}},
             {own.reason->line}});
    if (own.problem)
        return own.problem->file.empty() ? lesson.locate(*own.problem, task.answerFile) : own.problem;
    for (const rule::SharedProgram& start : {task.start, carriedOn}) {
        if (start && judge(task, start).outcome == Outcome::Pass)
            return lesson.locate(
                {{TRANSLATABLE("core", "The rule that step “%1” starts from already passes its checks."),
                  {step.id}},
                 {step.line}});
    }
    if (rule::WorkLimit::passed())
        return lesson.locate(rule::WorkLimit::refusal(step.line));
    return std::nullopt;
}

} // namespace

std::vector<Problem> verifyExercise(const SharedLesson& lesson, std::string_view languageCode) {
    const rule::WorkLimit limit;
    std::vector<Problem> problems;
    rule::SharedProgram carriedOn;
    for (int step = 1; step <= lesson->stepCount() && !rule::WorkLimit::passed(); ++step) {
        const Result<Task> task = readTask(lesson, step);
        if (const auto problem =
                task ? verifyPart(*task, carriedOn, lesson->text(languageCode)) : task.problem())
            problems.push_back(*problem);
        carriedOn = task ? task->answer : nullptr;
    }
    return problems;
}

} // namespace motionlab
