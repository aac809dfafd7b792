#include "ui/session/player/withholding.h"

#include "core/sim/exercise/judge.h"

namespace motionlab {
namespace {

// A wrong answer is left, since the teacher may have typed it for the class to discuss.
bool showsSolution(const Player& player) {
    const Activity& activity = player.activity();
    if (!activity.lesson().isExercise())
        return activity.goalMet() || (activity.step().goal && player.state().isTouched() &&
                                      player.workspace().isDone(activity.lesson(), activity.stepNumber()));
    const Result<Task> task =
        player.state().hasOwnRule() ? readTask(activity.sharedLesson(), activity.stepNumber()) : Problem();
    return task && judge(*task, activity.program()).outcome == Outcome::Pass;
}

} // namespace

void withholdAnswers(Player& player) {
    const bool wasRun = player.view().guess.revealed;
    player.changeView([&player](StepView& view) {
        view.guess = {};
        view.hands.reset();
        view.withholdsAnswers = player.lesson().isBoard && std::exchange(view.board.showsAnswers, false);
    });
    // It may also have been played past its answer with no guess. A set-up of the teacher's keeps its moment.
    if ((wasRun || !player.state().isTouched()) && player.step().prediction &&
        !player.step().prediction->isQuestion()) {
        player.pause();
        player.reset();
    }
    if (showsSolution(player))
        player.cover();
}

} // namespace motionlab
