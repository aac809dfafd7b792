#include "app/features/features.h"
#include "app/features/work_files.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/exercises/exercise_panel.h"
#include "ui/widgets/marks/class_sheet.h"

#include <QMenu>

namespace motionlab {
namespace {

class Marks : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Marks)

public:
    Marks(FullWindow& window, ExercisePanel& panel)
        : QObject(&window), window_(window), panel_(panel),
          back_(makeAction(
              &window, "backToSheet", [] { return tr("Back to the sheet"); }, [this] { bringUp(); })) {
        window.menu(MainWindow::Menu::Teach)
            ->addAction(makeAction(
                &window, "markFolder", [] { return tr("&Mark the class's work…"); }, [this] { bringUp(); }));
        connect(&window.files(), &WorkFiles::classFilesGiven, this, [this](const QStringList& paths) {
            sheet().clear();
            bringUp();
            sheet_->addFiles(paths);
        });
    }

private:
    ClassSheet& sheet() {
        if (!sheet_) {
            sheet_ = new ClassSheet(&window_);
            connect(sheet_, &ClassSheet::visitChosen, this, &Marks::visit);
        }
        return *sheet_;
    }

    void bringUp() {
        const Workspace& work = window_.player().workspace();
        const LessonState& current = work.lessons.at(work.current);
        sheet().suggest(window_.files().plans().openPlans(), current.lesson, current.step);
        sheet_->show();
        sheet_->raise();
        sheet_->activateWindow();
    }

    void visit(const Visit& visit) {
        // On one screen it would cover the work, and on a projector show the names.
        sheet_->hide();
        window_.activateWindow();
        const bool isExample = visit.student.isEmpty();
        const std::optional<Problem> problem = showVisit(window_.player(), visit);
        if (!problem && !isExample && window_.player().showsGuest())
            panel_.review();
        const QString whose = isExample ? tr("This is from the class's work.")
                                        : tr("This is the work of %1.").arg(visit.student);
        window_.tellWithRemedy(
            problem ? describe(*problem)
                    : tr("%1 Your own is untouched, and changes here are not kept.").arg(whose),
            *back_, problem.has_value());
        if (!problem && isExample)
            window_.present();
    }

    FullWindow& window_;
    ExercisePanel& panel_;
    QAction* back_;
    ClassSheet* sheet_ = nullptr;
};

} // namespace

void installExercises(FullWindow& window) {
    auto* panel = new ExercisePanel(window.player(), true, &window);
    window.addBelowStep(panel);
    window.menu(MainWindow::Menu::Run)->addAction(panel->checkAction());
    new Marks(window, *panel);
}

} // namespace motionlab
