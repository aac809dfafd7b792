#include "app/features/exercises.h"

#include "app/window/main_window.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/exercises/exercise_panel.h"
#include "ui/widgets/exercises/marking_window.h"
#include "ui/widgets/exercises/replay.h"

#include <QCoreApplication>
#include <QMenu>

namespace motionlab {
namespace {

void openMarkedAnswer(MainWindow& window, ExercisePanel& panel, const SharedLesson& exercise, int step,
                      const std::string& rule) {
    window.openLesson(exercise, step);
    Player& player = window.player();
    if (player.activity().sharedLesson() != exercise)
        return;
    // The editor takes this in as one step to undo, so the teacher's own rule is not lost.
    player.edit([&](Activity& activity) { activity.setText(rule); });
    returnToUsualStart(player);
    panel.review();
    window.activateWindow();
}

void showMarkingWindow(MainWindow& window, ExercisePanel& panel) {
    auto* marking = window.findChild<MarkingWindow*>();
    if (!marking) {
        marking = new MarkingWindow(&window);
        QObject::connect(marking, &MarkingWindow::answerChosen, &panel,
                         [&](const SharedLesson& exercise, int step, const std::string& rule) {
                             openMarkedAnswer(window, panel, exercise, step, rule);
                         });
    }
    const Activity& activity = window.player().activity();
    marking->suggest(activity.sharedLesson(), activity.stepNumber());
    marking->show();
    marking->activateWindow();
}

} // namespace

void installExercises(MainWindow& window) {
    auto* panel = new ExercisePanel(window.player(), &window);
    window.addBelowStep(panel);
    window.menu(MainWindow::Menu::Run)->addAction(panel->checkAction());
    window.menu(MainWindow::Menu::Teach)
        ->addAction(makeAction(
            &window, "markFolder", [] { return QCoreApplication::translate("Exercises", "&Mark a folder…"); },
            [&window, panel] { showMarkingWindow(window, *panel); }));
}

} // namespace motionlab
