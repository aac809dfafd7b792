#include "ui/paint/print/figure.h"

#include "core/rule/work_limit.h"
#include "core/sim/perform.h"
#include "ui/paint/graph/graph_painting.h"
#include "ui/paint/stage/stage.h"

#include <algorithm>

namespace motionlab {
namespace {

// The stage's type is sized for a screen, so figures are painted larger and then shrunk.
constexpr double figureScale = 0.8;

// Long enough to leave a trail, or a graph that shows its shape.
void runForFigure(StepState& state, double seconds) {
    Activity& activity = state.activity;
    if (!activity.program()->moves || activity.run().frame() > 0)
        return;
    const double wanted = state.view.plot.names.empty() ? seconds : 3;
    perform({Gesture{.kind = Gesture::Kind::Run,
                     .count = static_cast<int>(wanted * activity.lesson().framesPerSecond)}},
            activity);
}

void revealPrediction(StepState& state, const Prediction& prediction) {
    Activity& activity = state.activity;
    perform(prediction.trial, activity);
    state.view.guess = {.revealed = true,
                        .truth = activity.formulas().as<Vec2>(activity.machine(), prediction.marker.value)};
}

} // namespace

Result<Pose> poseOf(const WorksheetStep& step, bool answers) {
    const Step& given = step.lesson->steps[step.step];
    // A question is about the step as given, and someone's work on an exercise may be its answer.
    if (step.own && !given.prediction && !step.lesson->isExercise())
        return Pose{.rule = step.own->activity.text(), .state = step.own, .own = true};

    Result<StepState> state = openStep(step.lesson, step.step);
    if (!state)
        return state.problem();
    Pose pose{.rule = state->activity.text()};
    const rule::WorkLimit limit;
    if (step.lesson->isExercise()) {
        const Result<Task> task = readTask(step.lesson, step.step);
        if (!task)
            return task.problem();
        pose.task = *task;
        state->activity.setText(task->answer->source);
        state->activity.restart();
        runForFigure(*state, 1.5);
    } else if (given.prediction) {
        pose.solved = answers;
        // A pencil has no readout to say where it is.
        if (given.prediction->choices.empty())
            state->view.overlays.insert(Overlay::Grid);
        if (answers)
            revealPrediction(*state, *given.prediction);
    } else if (answers && given.goal) {
        pose.solved = true;
        perform(given.goal->solution, state->activity);
    } else if (given.mistake) {
        perform(given.mistake->trial, state->activity);
    } else if (!given.startsPaused) {
        runForFigure(*state, 0.8);
    }
    // A script that was cut short would print a wrong answer.
    if (rule::WorkLimit::passed() && (pose.solved || given.mistake))
        return step.lesson->locate(rule::WorkLimit::refusal(given.line));
    pose.state = std::make_shared<const StepState>(std::move(*state));
    return pose;
}

Block stageFigure(const Pose& pose, double width) {
    const Activity& activity = pose.state->activity;
    const Vec2 shown =
        pose.state->view.window.value_or(activity.step().view.value_or(Box{{}, activity.machine().size()}))
            .size;
    const double height = width * std::clamp(shown.y / shown.x, 0.4, 1.0) + 3;
    return {height, [state = pose.state, width, height](QPainter& painter) {
                painter.scale(figureScale, figureScale);
                paintStage(painter, QRectF({}, QSizeF(width, height) / figureScale), *state,
                           {&printPalette()});
            }};
}

Blocks graphFigure(const Pose& pose, double width) {
    const Plot& plot = pose.state->view.plot;
    const Run& run = pose.state->activity.run();
    if (plot.names.empty() || run.lastFrame() - run.firstFrame() < 2)
        return {};
    const double height = plot.names.size() > 1 || !plot.against.empty() ? 165 : 115;
    Blocks blocks = gap(4);
    blocks.push_back(
        {height, [state = pose.state, width, height](QPainter& painter) {
             constexpr double scale = 0.7;
             painter.scale(scale, scale);
             const Recording recording = recordingOf(state->activity);
             const GraphData data = gatherGraph(recording, state->view.plot, recording.kept);
             paintGraph(painter, {data, QRectF({}, QSizeF(width, height) / scale), 1}, printPalette());
         }});
    return blocks;
}

} // namespace motionlab
