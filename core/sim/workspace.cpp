#include "core/sim/workspace.h"

namespace motionlab {

bool Workspace::isDone(const Lesson& lesson, int step) const {
    return done.contains(progressKey(lesson, step));
}

int Workspace::stepsDone(const Lesson& lesson) const {
    int count = 0;
    for (int step = 1; step <= lesson.stepCount(); ++step)
        count += isDone(lesson, step) ? 1 : 0;
    return count;
}

std::string progressKey(const Lesson& lesson, int step) {
    return lesson.id + "/" + lesson.steps[step].id;
}

Result<StepState> openStep(const SharedLesson& lesson, int step, const StartOptions& options) {
    Result<Activity> activity = Activity::open(lesson, step, options);
    if (!activity)
        return activity.problem();
    const Step& given = lesson->steps[step];
    return StepState{std::move(*activity),
                     {.overlays = given.overlays, .plot = given.plot, .showsRule = given.showsRule},
                     !given.startsPaused};
}

} // namespace motionlab
