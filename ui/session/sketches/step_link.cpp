#include "ui/session/sketches/step_link.h"

#include "core/sim/sketch_step.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/sketches/sketchbook.h"

namespace motionlab {

StepLink::StepLink(SketchPlayer& player) : player_(player), keeper_(player.keeper()) {
    connect(&player, &Playback::opened, this, &StepLink::open);
    connect(&keeper_, &Playback::opened, this, &StepLink::open);
    connect(&player, &SketchPlayer::ranFrame, this, &StepLink::followFrame);
    connect(&keeper_, &Player::sketchTrialWanted, this, &StepLink::runTrial);
}

bool StepLink::isLinked() const {
    return showsStepSketch(keeper_.workspace().sketchbook, keeper_.activity());
}

void StepLink::open() {
    conditionsMet_ = 0;
    trialEnd_.reset();
    if (!isLinked() || !keeper_.step().startsPaused || keeper_.view().guess.revealed)
        return;
    // Before its first frame, a sketch has drawn nothing to ask about.
    player_.startOver();
    player_.stepFrame();
}

void StepLink::withholdAnswers() {
    const int step = keeper_.activity().stepNumber();
    if (!isLinked() || keeper_.showsGuest() || !keeper_.workspace().isDone(keeper_.lesson(), step) ||
        (!keeper_.step().goal && !keeper_.step().prediction))
        return;
    if (keeper_.step().goal && !isStepSketchAsGiven(player_.work())) {
        SketchWork solution = copyOf(player_.work());
        solution.task.clear();
        addSketch(keeper_, std::move(solution));
        player_.setSource(sketchIn(keeper_.lesson(), keeper_.step().sketchFile));
        player_.startOver();
    }
    keeper_.forgetProgress(progressKey(keeper_.lesson(), step));
    if (Result<StepState> fresh = openStep(keeper_.activity().sharedLesson(), step))
        keeper_.open(std::move(*fresh));
}

void StepLink::runTrial() {
    if (!isLinked())
        return;
    // The question is about the sketch as given, whatever has been changed since.
    player_.setSource(sketchIn(keeper_.lesson(), keeper_.step().sketchFile));
    player_.startOver();
    trialEnd_ = framesIn(keeper_.step().prediction->trial);
    player_.play();
    followFrame();
}

void StepLink::followFrame() {
    const sketch::Machine& machine = player_.run().machine();
    if (trialEnd_ && (machine.frame() >= *trialEnd_ || (machine.frame() > 0 && machine.isStill()))) {
        trialEnd_.reset();
        player_.pause();
        keeper_.revealGuess();
    }
    const std::optional<Goal>& goal = keeper_.step().goal;
    if (!goal || keeper_.workspace().isDone(keeper_.lesson(), keeper_.activity().stepNumber()) || !isLinked())
        return;
    conditionsMet_ = followSketchGoal(*goal, machine, conditionsMet_);
    if (conditionsMet_ == goal->conditions.size())
        keeper_.markDone();
}

} // namespace motionlab
