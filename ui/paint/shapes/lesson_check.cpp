#include "ui/paint/shapes/lesson_check.h"

#include "core/sim/activity.h"
#include "core/sim/exercise/exercise.h"
#include "core/sim/verify.h"
#include "ui/paint/shapes/check_shapes.h"
#include "ui/paint/text/markdown_reader.h"
#include "ui/session/text/language.h"

namespace motionlab {

QStringList mistakesIn(const SharedLesson& lesson) {
    QStringList mistakes;
    for (const Problem& problem : verifyLesson(lesson))
        mistakes += describe(problem);
    for (int step = 1; step <= lesson->stepCount(); ++step) {
        const Result<Activity> activity = Activity::open(lesson, step);
        for (const Problem& problem : activity ? checkShapes(*activity) : std::vector<Problem>())
            mistakes += describe(problem.file.empty() ? lesson->locate(problem) : problem);
    }
    for (const auto& [code, words] : lesson->texts) {
        for (const Problem& problem : checkMarkdown(toQString(lesson->files.at(code + ".md"))))
            mistakes += describe(lesson->locate(problem, code + ".md"));
    }
    if (lesson->isExercise()) {
        for (int step = 1; step <= lesson->stepCount(); ++step) {
            if (const auto task = readTask(lesson, step); !task)
                mistakes += describe(task.problem());
        }
    }
    mistakes.removeDuplicates();
    return mistakes;
}

} // namespace motionlab
