#include "core/sim/workspace.h"

#include "core/sim/perform.h"

#include <algorithm>

namespace motionlab {

bool Guess::isRight(const Prediction& prediction) const {
    return prediction.choices.empty() ? marker && truth && prediction.isNear(*marker, *truth)
                                      : choice == prediction.answer;
}

Landmarks landmarksOf(const SharedLesson& lesson, int step) {
    const Prediction& prediction = *lesson->steps[step].prediction;
    if (!prediction.choices.empty())
        return {};
    Result<Activity> end = Activity::open(lesson, step, {.watchesGoal = false});
    if (!end || perform(prediction.trial, *end))
        return {};
    Landmarks landmarks{end->formulas().as<Vec2>(end->machine(), prediction.marker.value)};
    for (const Slip& decoy : prediction.decoys)
        landmarks.decoys.push_back(end->formulas().as<Vec2>(end->machine(), decoy.sign.condition.value));
    return landmarks;
}

std::string wrongWayOf(const Guess& guess, const Prediction& prediction, const Landmarks& landmarks) {
    if (!guess.marker)
        return std::to_string(guess.choice);
    // A wrong idea is only ever followed roughly.
    const Prediction roughly{.tolerance = 1.5 * prediction.tolerance, .axes = prediction.axes};
    const auto decoy = std::ranges::find_if(landmarks.decoys, [&](const std::optional<Vec2>& place) {
        return place && roughly.isNear(*guess.marker, *place);
    });
    return decoy == landmarks.decoys.end() ? std::string()
                                           : prediction.decoys[decoy - landmarks.decoys.begin()].id;
}

bool StepState::hasOwnRule() const {
    return activity.text() != givenText || activity.program()->source != givenText;
}

bool StepState::hasOwnLines() const {
    return activity.lines() != givenLines && *activity.lines() != *givenLines;
}

bool StepState::isTouched() const {
    const Step& step = activity.step();
    // An exercise makes its own ghost.
    return covered || moved || hasOwnRule() || hasOwnLines() ||
           (activity.ghost() && !activity.lesson().isExercise()) || view.guess.isMade() ||
           !view.drawing.empty() || !view.breakpoints.empty() || view.window || view.board != BoardView() ||
           view.overlays != step.overlays || view.plot != step.plot || view.showsRule != step.showsRule;
}

StepState& Workspace::currentStep() {
    LessonState& lesson = lessons.at(current);
    return lesson.steps.at(lesson.step);
}

SharedLesson Workspace::knownAs(const SharedLesson& lesson) const {
    const auto known = lessons.find(lesson->id);
    return known != lessons.end() && known->second.lesson->files == lesson->files ? known->second.lesson
                                                                                  : lesson;
}

bool Workspace::isDone(const Lesson& lesson, int step) const {
    return done.contains(progressKey(lesson, step));
}

int Workspace::stepsDone(const Lesson& lesson) const {
    int count = 0;
    for (int step = 1; step <= lesson.stepCount(); ++step)
        count += isDone(lesson, step) ? 1 : 0;
    return count;
}

bool Workspace::earnedTick(const Lesson& lesson, int step) const {
    const std::optional<Prediction>& prediction = lesson.steps[step].prediction;
    if (!prediction || !isDone(lesson, step))
        return isDone(lesson, step);
    const auto begun = lessons.find(lesson.id);
    if (begun == lessons.end() || !begun->second.steps.contains(step))
        return false;
    const Guess& guess = begun->second.steps.at(step).view.guess;
    return guess.revealed && guess.isRight(*prediction);
}

std::string progressKey(const Lesson& lesson, int step) {
    return lesson.id + "/" + lesson.steps[step].id;
}

Result<StepState> openStep(const SharedLesson& lesson, int step, const StartOptions& options) {
    Result<Activity> activity = Activity::open(lesson, step, options);
    if (!activity)
        return activity.problem();
    const Step& given = lesson->steps[step];
    StepState state{std::move(*activity),
                    {.overlays = given.overlays, .plot = given.plot, .showsRule = given.showsRule},
                    !given.startsPaused};
    state.givenText = options.program ? state.activity.originalText() : state.activity.text();
    state.givenLines = options.lines ? given.lines : state.activity.lines();
    return state;
}

LessonState carriedOver(const LessonState& old, const SharedLesson& lesson) {
    LessonState carried{lesson};
    for (int step = 1; step <= lesson->stepCount(); ++step) {
        const auto before = std::ranges::find(old.steps, lesson->steps[step].id, [](const auto& each) {
            return each.second.activity.step().id;
        });
        if (before == old.steps.end())
            continue;
        const StepState& was = before->second;
        if (before->first == old.step)
            carried.step = step;
        if (!was.isTouched())
            continue;
        Result<StepState> state = openStep(lesson, step);
        if (!state)
            continue;
        if (was.hasOwnLines())
            state->activity.setLines(was.activity.lines());
        if (was.hasOwnRule()) {
            state->activity.setText(was.activity.program()->source);
            state->activity.setText(was.activity.text());
        }
        state->activity.restart();
        state->view.drawing = was.view.drawing;
        state->view.breakpoints = was.view.breakpoints;
        carried.steps.emplace(step, std::move(*state));
    }
    return carried;
}

} // namespace motionlab
