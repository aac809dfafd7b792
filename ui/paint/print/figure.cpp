#include "ui/paint/print/figure.h"

#include "core/rule/work_limit.h"
#include "core/sim/perform.h"
#include "core/sim/sketch_step.h"
#include "ui/paint/graph/graph_painting.h"
#include "ui/paint/sketch/drawing_painter.h"
#include "ui/paint/sketch/qt_platform.h"
#include "ui/paint/sketch/sketch_pictures.h"
#include "ui/paint/stage/stage.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/sketches/sketch_on_disk.h"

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

// The sketch is in place of the rule, and its canvas in place of the stage.
Result<Pose> sketchPose(const WorksheetStep& step, bool answers) {
    const Result<StepState> state = openStep(step.lesson, step.step);
    if (!state)
        return state.problem();
    const SketchWork work = sketchOfStep(*step.lesson, step.step);
    const Result<sketch::SharedProgram> program = sketch::compile(work.source);
    if (!program)
        return step.lesson->locate(program.problem(), work.source.files.front().name);
    sketch::Machine machine(*program,
                            {.platform = std::make_shared<QtPlatform>(filesOf(work)), .workShare = 0.25});
    const std::optional<Prediction>& prediction = state->activity.step().prediction;
    const int frames = !prediction || prediction->isQuestion() ? 45
                       : answers                               ? framesIn(prediction->trial)
                                                               : 1;
    const rule::WorkLimit limit;
    for (bool runs = !machine.start(); runs && machine.frame() < frames && !rule::WorkLimit::passed();) {
        runs = !machine.step({Vec2{machine.canvas().width / 2.0, machine.canvas().height / 2.0}});
        rule::WorkLimit::charge(machine.workDone() / 4);
    }
    return Pose{.rule = work.source.files.front().text,
                .state = std::make_shared<const StepState>(*state),
                .canvas = opaqueImageOf(machine.canvas())};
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
    if (!given.sketchFile.empty())
        return sketchPose(step, answers);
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
    if (!pose.canvas.isNull()) {
        const QRectF place({}, QSizeF(pose.canvas.size()).scaled(width, width, Qt::KeepAspectRatio));
        return {place.height() + 3,
                [canvas = pose.canvas, place](QPainter& painter) { painter.drawImage(place, canvas); }};
    }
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
