#include "app/features/features.h"
#include "app/features/links.h"
#include "app/features/plan_route.h"
#include "app/features/work_files.h"
#include "app/window/workbench.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/plans/homework_window.h"
#include "ui/widgets/plans/plan_bar.h"
#include "ui/widgets/plans/plan_editor.h"
#include "ui/widgets/plans/teacher_notes.h"
#include "ui/widgets/print/print_dialog.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPointer>

namespace motionlab {
namespace {

class ClassPlans : public QObject, public WorkFiles::Plans {
    Q_DECLARE_TR_FUNCTIONS(ClassPlans)

public:
    ClassPlans(MainWindow& window, WorkFiles& files, Links& links, QAction& present)
        : QObject(&window), window_(window), files_(files), links_(links), present_(present) {
        fillMenu(*window.menu(MainWindow::Menu::Teach));
        files.setPlans(*this);
        connect(&window.player(), &Player::opened, this, [this] { showPlace(); });
        connect(
            &window.player(), &Player::revised, this, [this] { showPlace(); }, Qt::QueuedConnection);
        for (const auto change : {&Player::progressChanged, &Player::linesChanged, &Player::sketchesChanged})
            connect(&window.player(), change, this, [this] { showLeft(); });
        connect(&window.player(), &Player::sketchesChanged, this, [this] {
            if (window_.player().lesson().isBoard)
                showBars();
        });
        onLanguageChange(this, [this] { showPlace(); });
    }

    void open(const Plan& plan, const QString& path, const QString& link) override {
        if (plan.items.empty())
            return edit(plan, path);
        // The work done on a link's plan would make the same link look like another plan.
        follow(route_ && !link.isEmpty() && link == link_ ? route_->plan() : plan, path);
        link_ = link;
        if (plan.homework && window_.player().workspace().student.empty())
            QMetaObject::invokeMethod(
                this, [this] { showHomework(); }, Qt::QueuedConnection);
    }

    [[nodiscard]] QJsonObject toJson() const override {
        QJsonObject json;
        if (route_) {
            QJsonObject followed = route_->toJson();
            followed["plan"] = planToJson(route_->plan());
            if (route_->plan().given)
                followed["given"] = planToJson(*route_->plan().given);
            followed["path"] = path_;
            if (!link_.isEmpty())
                followed["link"] = link_;
            followed["isEdited"] = followsEditor_;
            json["followed"] = followed;
        }
        if (editor_ && (editor_->draft().isModified() || editorIsOpen_ || (route_ && followsEditor_))) {
            const PlanDraft& draft = editor_->draft();
            json["edited"] = QJsonObject{{"plan", planToJson(draft.plan())},
                                         {"path", draft.path()},
                                         {"modified", draft.isModified()},
                                         {"open", editorIsOpen_}};
        }
        return json;
    }

    [[nodiscard]] bool belongsWithWork() const override {
        return route_ && (route_->plan().homework || route_->hidesWork());
    }

    [[nodiscard]] std::vector<Plan> openPlans() const override {
        std::vector<Plan> plans;
        if (route_)
            plans.push_back(route_->plan().asGiven());
        if (editor_ && !editor_->draft().plan().items.empty() &&
            std::ranges::count(plans, editor_->draft().plan()) == 0)
            plans.push_back(editor_->draft().plan());
        return plans;
    }

    void restore(JsonFields fields) override {
        const auto planIn = [](JsonFields& part, const char* key = "plan") {
            const Result<Plan> plan = planFromJson(part.object(key).json(), part.damage());
            if (!plan)
                part.refuse(plan.problem());
            return plan ? *plan : Plan();
        };
        if (std::optional<JsonFields> edited = fields.ifWhole("edited", &JsonFields::object)) {
            editor().edit(planIn(*edited), toQString(edited->string("path")), edited->flag("modified"));
            // In front of the main window, which may not be on show yet.
            editorIsOpen_ = edited->flag("open");
            if (editorIsOpen_)
                QMetaObject::invokeMethod(
                    this, [this] { bringUp(*editor_); }, Qt::QueuedConnection);
        }
        std::optional<JsonFields> followed = fields.ifWhole("followed", &JsonFields::object);
        if (Plan plan = followed ? planIn(*followed) : Plan(); !plan.items.empty()) {
            if (const Plan given = followed->has("given") ? planIn(*followed, "given") : Plan();
                std::ranges::equal(given.items, plan.items, {}, &PlanItem::lastStep, &PlanItem::lastStep))
                plan.given = std::make_shared<const Plan>(given);
            setRoute(plan, toQString(followed->string("path")), followed);
            followsEditor_ = followed->flag("isEdited") && editor_;
            link_ = followed->json().value("link").toString();
        }
        showPlace();
    }

private:
    void fillMenu(QMenu& teach) {
        teach.addAction(notesAction_ = makeAction(
                            &window_, "teacherNotes", [] { return tr("Teacher's &notes"); },
                            [this] {
                                if (!notes_)
                                    notes_ = new TeacherNotes(window_.player(), &window_);
                                bringUp(*notes_);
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
            &window_, "openPlan", [] { return tr("Open a p&lan…"); },
            [this] {
                askOpen(&window_, tr("Open a plan"), {tr("Class plans (*.motionplan)")}, largestSavedFile,
                        [this](const Result<File>& file) { files_.openAndTell(file); });
            }));
        whileFollowing_ = {
            makeAction(
                &window_, "editPlan", [] { return tr("&Edit plan…"); }, [this] { editFollowed(); }),
            makeAction(
                &window_, "copyPlanLink", [] { return tr("Copy lin&k to plan"); },
                [this] { links_.copy(packedLink(planToJson(route_->plan()))); }),
            makeAction(
                &window_, "printPlan", [] { return tr("Pr&int plan…"); },
                [this] { askPrintWorksheet(&window_, route_->plan(), window_.player().help().answers); }),
            makeAction(
                &window_, "leavePlan", [] { return tr("Le&ave plan"); }, [this] { leave(); })};
        teach.addActions(whileFollowing_);
        teach.addSeparator();
        handIn_ = makeAction(
            &window_, "handIn", [] { return tr("Hand i&n homework…"); }, [this] { showHomework(); });
        QMenu* file = window_.menu(MainWindow::Menu::File);
        file->insertAction(file->actions().constFirst(), handIn_);
        handIn_->setVisible(false);
    }

    [[nodiscard]] PlanWork work() const {
        return [this](int item, int step) { return route_->workOn(item, step); };
    }

    void showHomework() {
        if (!route_ || !route_->plan().homework)
            return;
        window_.player().finishTyping();
        auto* homework = new HomeworkWindow(window_.player(), route_->plan(), work(), &window_);
        connect(homework, &HomeworkWindow::taskChosen, route_, &PlanRoute::open);
        connect(route_, &QObject::destroyed, homework, &QWidget::close);
        homework->open();
    }

    void showLeft() {
        if (!route_ || !route_->plan().homework)
            return;
        const auto left =
            std::ranges::count_if(assignmentsOf(route_->plan()), [this](const Assignment& task) {
                return !isFinished(task, window_.player().workspace(), work());
            });
        handIn_->setIconText(left == 0 ? tr("Hand in") : tr("Hand in (%1 left)").arg(left));
    }

    static void bringUp(QWidget& dialog) {
        dialog.show();
        dialog.raise();
        dialog.activateWindow();
    }

    void leave() {
        if (route_ && route_->hidesWork())
            files_.setAside();
        window_.setRoute(nullptr);
    }

    void setRoute(const Plan& plan, const QString& path, std::optional<JsonFields> place = {}) {
        const auto route = std::make_shared<PlanRoute>(window_, plan);
        if (place)
            route->restore(*place);
        route_ = route.get();
        path_ = path;
        link_.clear();
        followsEditor_ = false;
        // Opening saved work also ends it.
        connect(route.get(), &QObject::destroyed, this, [this] { showPlace(); });
        connect(route.get(), &PlanRoute::losingWork, &files_, &WorkFiles::setAside);
        connect(route.get(), &PlanRoute::homeworkEnded, this, [this] {
            if (window_.isVisible())
                showHomework();
        });
        window_.setRoute(route);
    }

    void follow(const Plan& plan, const QString& path) {
        // Opening the same plan again, as at the next class, keeps the work on its items.
        if (!route_ || planToJson(route_->plan()) != planToJson(plan)) {
            leave();
            setRoute(plan, path);
        }
        route_->openItem(0);
        showPlace();
    }

    void followEdited() {
        follow(editor_->draft().plan(), editor_->draft().path());
        followsEditor_ = true;
        window_.activateWindow();
    }

    void editFollowed() {
        if (followsEditor_ || !route_) {
            bringUp(*editor_);
            return;
        }
        // The file may have been saved again since it was opened.
        Damage damage;
        const Result<File> file = readFile(path_, largestSavedFile);
        const Result<Plan> latest = file ? readPlan(*file, damage) : file.problem();
        edit(latest && damage.count == 0 ? *latest : route_->plan(), path_);
    }

    PlanEditor& editor() {
        if (editor_)
            return *editor_;
        editor_ = new PlanEditor(window_.player(), &window_);
        connect(editor_, &PlanEditor::changed, this, [this] {
            // Quitting and presenting hide it too, after the main window.
            if (window_.isVisible())
                editorIsOpen_ = editor_->isVisible();
            showPlace();
        });
        connect(editor_, &PlanEditor::followRequested, this, [this] { followEdited(); });
        connect(editor_, &PlanEditor::presentRequested, this, [this] {
            followEdited();
            present_.trigger();
        });
        connect(editor_, &PlanEditor::linkRequested, this, [this] {
            links_.copy(packedLink(planToJson(editor_->draft().plan())), *editor_,
                        [this](const QString& text, bool isProblem) { editor_->tell(text, isProblem); });
        });
        connect(editor_, &PlanEditor::printRequested, this,
                [this] { askPrintWorksheet(editor_, editor_->draft().plan(), true); });
        return *editor_;
    }

    void edit(const Plan& plan, const QString& path) override {
        // Undo ends with the sitting.
        if (editor().draft().isModified())
            files_.setAside();
        editor_->edit(plan, path);
        followsEditor_ = false;
        bringUp(*editor_);
    }

    void showPlace() {
        for (QAction* action : whileFollowing_)
            action->setEnabled(!route_.isNull());
        whileFollowing_.first()->setEnabled(route_ || editor_);
        const std::optional<Player::Help> homework = route_ ? route_->plan().homework : std::nullopt;
        window_.player().setHelp(homework.value_or(Player::Help()));
        handIn_->setVisible(homework.has_value());
        notesAction_->setEnabled(window_.player().help().answers);
        if (notes_ && !notesAction_->isEnabled())
            notes_->hide();
        showLeft();
        files_.saveSoon();
        showBars();
    }

    // One is under the step's words. A board has no words, and so has another.
    void showBars() {
        const Player& player = window_.player();
        const bool showsBoard = player.lesson().isBoard && !player.workspace().sketchbook.isOpen;
        while (route_ && bars_.size() < (showsBoard ? 2 : 1)) {
            PlanBar* bar =
                bars_.emplace_back(new PlanBar({whileFollowing_.first(), whileFollowing_.last()}, handIn_));
            bars_.size() == 1 ? window_.addBelowStep(bar) : window_.bench().addAboveBoard(bar);
            connect(bar, &PlanBar::itemChosen, this, [this](int item) { route_->openItem(item); });
        }
        for (PlanBar* bar : std::as_const(bars_)) {
            if (route_)
                bar->showPlace(route_->plan(), route_->itemShown());
            bar->setVisible(route_ && (bar == bars_.first() || showsBoard));
        }
    }

    MainWindow& window_;
    WorkFiles& files_;
    Links& links_;
    QAction& present_;
    QPointer<PlanRoute> route_;
    // Where the plan that is followed came from.
    QString path_;
    QString link_;
    bool followsEditor_ = false;
    bool editorIsOpen_ = false;
    QList<QAction*> whileFollowing_;
    QAction* notesAction_ = nullptr;
    QAction* handIn_ = nullptr;
    QList<PlanBar*> bars_;
    PlanEditor* editor_ = nullptr;
    TeacherNotes* notes_ = nullptr;
};

} // namespace

void installPlans(MainWindow& window, WorkFiles& files, Links& links, QAction& present) {
    new ClassPlans(window, files, links, present);
}

} // namespace motionlab
