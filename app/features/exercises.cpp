#include "app/features/features.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/exercises/exercise_panel.h"
#include "ui/widgets/exercises/marking_window.h"

#include <QCoreApplication>
#include <QMenu>

namespace motionlab {
namespace {

MarkingWindow* makeMarkingWindow(MainWindow& window, ExercisePanel& panel) {
    auto* marking = new MarkingWindow(&window);
    QObject::connect(
        marking, &MarkingWindow::answerChosen, &panel,
        [&](const Task& task, const QString& file, const std::string& rule) {
            const std::optional<Problem> problem = window.player().visit(*task.lesson, task.step, rule);
            window.tell(
                problem
                    ? describe(*problem)
                    : QCoreApplication::translate(
                          "Exercises",
                          "This is the answer in %1. Your own work is untouched, and changes made here are not kept.")
                          .arg(file),
                problem.has_value());
            if (!problem)
                panel.review();
            window.activateWindow();
        });
    return marking;
}

} // namespace

void installExercises(MainWindow& window) {
    auto* panel = new ExercisePanel(window.player(), &window);
    window.addBelowStep(panel);
    window.menu(MainWindow::Menu::Run)->addAction(panel->checkAction());
    const auto showMarking = [&window, panel, marking = std::make_shared<MarkingWindow*>()] {
        if (!*marking)
            *marking = makeMarkingWindow(window, *panel);
        const Workspace& work = window.player().workspace();
        const LessonState& current = work.lessons.at(work.current);
        (*marking)->suggest(current.lesson, current.step);
        (*marking)->show();
        (*marking)->activateWindow();
    };
    window.menu(MainWindow::Menu::Teach)
        ->addAction(makeAction(
            &window, "markFolder", [] { return QCoreApplication::translate("Exercises", "&Mark a folder…"); },
            showMarking));
}

} // namespace motionlab
