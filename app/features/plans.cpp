#include "app/features/plans.h"

#include "app/features/plan_route.h"
#include "app/features/work_files.h"
#include "app/window/main_window.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/plans/plan_bar.h"
#include "ui/widgets/plans/plan_editor.h"
#include "ui/widgets/plans/teacher_notes.h"
#include "ui/widgets/print/print_dialog.h"

#include <QCoreApplication>
#include <QEvent>
#include <QFileDialog>
#include <QMenu>
#include <QPointer>

namespace motionlab {
namespace {

class ClassPlans : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ClassPlans)

public:
    explicit ClassPlans(MainWindow& window)
        : QObject(&window), window_(window), files_(*window.findChild<WorkFiles*>()) {
        fillMenu(*window.menu(MainWindow::Menu::Teach));
        files_.addKind("motionplan", [this](const QString& path) { return open(path); });
        connect(&files_, &WorkFiles::erased, this, [this] {
            if (editor_)
                editor_->settleChanges(false);
        });
        window.installEventFilter(this);
        connect(&window.player(), &Player::opened, this, [this] { showPlace(); });
        onLanguageChange(this, [this] { showPlace(); });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Close || !editor_ || editor_->settleChanges())
            return false;
        event->ignore();
        return true;
    }

private:
    void fillMenu(QMenu& teach) {
        teach.addAction(makeAction(
            &window_, "teacherNotes", [] { return tr("Teacher's &notes"); },
            [this] {
                auto* notes = window_.findChild<TeacherNotes*>();
                bringUp(notes ? *notes : *new TeacherNotes(window_.player(), &window_));
            }));
        teach.addSeparator();
        QMenu* ready = teach.addMenu(QString());
        ready->setObjectName("readyPlans");
        onLanguageChange(ready, [ready] { ready->setTitle(tr("&Ready-made plans")); });
        connect(ready, &QMenu::aboutToShow, this, [this, ready] {
            ready->clear();
            for (const Plan& plan : builtInPlans())
                ready->addAction(tr("%1 (%2 min)").arg(plan.title.text()).arg(plan.minutes), this,
                                 [this, &plan] { follow(plan, {}); });
        });
        teach.addAction(makeAction(
            &window_, "newPlan", [] { return tr("Ne&w plan…"); }, [this] { edit({}, {}); }));
        teach.addAction(makeAction(
            &window_, "openPlan", [] { return tr("Open a p&lan…"); }, [this] { askOpen(); }));
        whileFollowing_ = {
            makeAction(
                &window_, "editPlan", [] { return tr("&Edit plan…"); }, [this] { editFollowed(); }),
            makeAction(
                &window_, "printPlan", [] { return tr("Pr&int plan…"); },
                [this] { askPrintWorksheet(&window_, route_->plan()); }),
            makeAction(
                &window_, "leavePlan", [] { return tr("Le&ave plan"); },
                [this] { window_.setRoute(nullptr); })};
        teach.addActions(whileFollowing_);
        teach.addSeparator();
    }

    static void bringUp(QWidget& dialog) {
        dialog.show();
        dialog.raise();
        dialog.activateWindow();
    }

    void askOpen() {
        const QString path = QFileDialog::getOpenFileName(&window_, tr("Open a plan"),
                                                          path_.isEmpty() ? QDir::homePath() : path_,
                                                          tr("Class plans (*.motionplan)"));
        if (const std::optional<Problem> problem = path.isEmpty() ? std::nullopt : files_.open(path))
            window_.tell(describe(*problem), true);
    }

    std::optional<Problem> open(const QString& path) {
        const Result<Plan> plan = readPlan(path);
        if (!plan)
            return plan.problem();
        plan->items.empty() ? edit(*plan, path) : follow(*plan, path);
        return std::nullopt;
    }

    void follow(const Plan& plan, const QString& path) {
        const auto route = std::make_shared<PlanRoute>(window_, plan);
        route_ = route.get();
        path_ = path;
        followsEditor_ = false;
        // Opening saved work also ends it.
        connect(route.get(), &QObject::destroyed, this, [this] { showPlace(); });
        window_.setRoute(route);
        route->openItem(0);
        showPlace();
    }

    void followEdited() {
        follow(editor_->plan(), editor_->path());
        followsEditor_ = true;
        window_.activateWindow();
    }

    void editFollowed() {
        if (followsEditor_) {
            bringUp(*editor_);
            return;
        }
        // The file may have been saved again since it was opened.
        const Result<Plan> latest = path_.isEmpty() ? route_->plan() : readPlan(path_);
        edit(latest ? *latest : route_->plan(), path_);
    }

    void edit(const Plan& plan, const QString& path) {
        if (!editor_) {
            editor_ = new PlanEditor(window_.player(), &window_);
            connect(editor_, &PlanEditor::followRequested, this, [this] { followEdited(); });
            connect(editor_, &PlanEditor::presentRequested, this, [this] {
                followEdited();
                window_.findChild<QAction*>("present")->trigger();
            });
            connect(editor_, &PlanEditor::printRequested, this,
                    [this] { askPrintWorksheet(editor_, editor_->plan()); });
        }
        if (editor_->edit(plan, path))
            followsEditor_ = false;
        bringUp(*editor_);
    }

    void showPlace() {
        for (QAction* action : whileFollowing_)
            action->setEnabled(!route_.isNull());
        if (route_ && !bar_) {
            bar_ = new PlanBar({whileFollowing_.first(), whileFollowing_.last()});
            window_.addBelowStep(bar_);
            connect(bar_, &PlanBar::itemChosen, this, [this](int item) { route_->openItem(item); });
        }
        if (route_)
            bar_->showPlace(route_->plan(), route_->itemShown());
        if (bar_)
            bar_->setVisible(!route_.isNull());
    }

    MainWindow& window_;
    WorkFiles& files_;
    QPointer<PlanRoute> route_;
    // Where the plan that is followed came from.
    QString path_;
    bool followsEditor_ = false;
    QList<QAction*> whileFollowing_;
    PlanBar* bar_ = nullptr;
    PlanEditor* editor_ = nullptr;
};

} // namespace

void installPlans(MainWindow& window) {
    new ClassPlans(window);
}

} // namespace motionlab
