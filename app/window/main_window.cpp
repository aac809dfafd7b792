#include "app/window/main_window.h"

#include "app/window/drawer.h"
#include "app/window/edit_menu.h"
#include "app/window/step_bar.h"
#include "app/window/step_card.h"
#include "app/window/workbench.h"
#include "ui/paint/theme/icons.h"
#include "ui/session/text/language.h"
#include "ui/widgets/code/rule_panel.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/banner.h"
#include "ui/widgets/graph/graph_panel.h"
#include "ui/widgets/lines/line_tools.h"
#include "ui/widgets/panels/sidebar.h"
#include "ui/widgets/panels/step_panel.h"
#include "ui/widgets/stage/scene_stack.h"
#include "ui/widgets/timeline/overlay_menu.h"
#include "ui/widgets/timeline/timeline_bar.h"

#include <QApplication>
#include <QLayout>
#include <QMenuBar>
#include <QPointer>

namespace motionlab {

MainWindow::MainWindow(Clock& clock, StepState first)
    : player_(clock, std::move(first)), route_(courseRoute(*this)), lineTools_(new LineTools(player_, this)),
      bench_(new Workbench(player_, *lineTools_)) {
    setWindowIcon(icon("motionlab"));
    setCentralWidget(bench_);
    buildMenus();

    connect(&bench_->drawer().sidebar(), &Sidebar::lessonChosen, this, [this](const SharedLesson& lesson) {
        openLesson(lesson);
        stage().scene().setFocus();
    });
    connect(&bench_->steps(), &StepBar::moveRequested, this,
            [this](int direction) { route_->go(direction); });
    connect(lineTools_, &LineTools::told, this, &MainWindow::tell);
    connect(&bench_->steps(), &StepBar::stepChosen, this,
            [this](int step) { openLesson(player_.activity().sharedLesson(), step); });
    connect(&player_, &Player::opened, this, &MainWindow::showRoute);
    onLanguageChange(this, [this] { showRoute(); });
    stage().scene().setFocus();
}

MainWindow::~MainWindow() {
    // The panels and features use the player and each other, so they go first, the newest first.
    player_.disconnect();
    qApp->disconnect(menu(Menu::Edit));
    const QObjectList parts = children();
    const QList<QPointer<QObject>> guarded(parts.rbegin(), parts.rend());
    for (const QPointer<QObject>& part : guarded) {
        if (part != layout())
            delete part.data();
    }
}

void MainWindow::buildMenus() {
    for (const Menu which : {Menu::File, Menu::Edit, Menu::Run, Menu::View, Menu::Teach, Menu::Help})
        menus_[which] = menuBar()->addMenu(QString());
    onLanguageChange(menuBar(), [this] {
        menu(Menu::File)->setTitle(tr("&File"));
        menu(Menu::Edit)->setTitle(tr("&Edit"));
        menu(Menu::Run)->setTitle(tr("&Run"));
        menu(Menu::View)->setTitle(tr("&View"));
        menu(Menu::Teach)->setTitle(tr("&Teach"));
        menu(Menu::Help)->setTitle(tr("&Help"));
    });

    fillEditMenu(*menu(Menu::Edit), player_, bench_->rule(), *lineTools_);

    QMenu* run = menu(Menu::Run);
    run->addActions(bench_->timeline().actions());
    run->addSeparator();
    run->addActions(bench_->rule().actions());

    QMenu* view = menu(Menu::View);
    view->addAction(makeAction(
        this, "nextStep", [] { return tr("&Next step"); }, [this] { route_->go(1); }, Qt::Key_PageDown));
    view->addAction(makeAction(
        this, "previousStep", [] { return tr("&Previous step"); }, [this] { route_->go(-1); },
        Qt::Key_PageUp));
    QAction* lessons = bench_->drawer().toggle();
    view->addAction(makeAction(
        this, "findLesson", [] { return tr("&Find a lesson"); },
        [this, lessons] {
            lessons->setChecked(true);
            bench_->drawer().sidebar().focusSearch();
        },
        QKeySequence::Find));
    view->addAction(makeAction(
        this, "focusStage", [] { return tr("Go to the &stage"); },
        [this] { stage().scene().setFocus(Qt::ShortcutFocusReason); }, Qt::Key_F6));
    view->addSeparator();
    view->addAction(lessons);
    QAction* rule = makeAction(
        this, "showRule", [] { return tr("&Rule"); },
        [this] { player_.changeView([](StepView& shown) { shown.showsRule = !shown.showsRule; }); },
        Qt::CTRL | Qt::Key_E);
    rule->setCheckable(true);
    const auto followRule = [this, rule] {
        rule->setChecked(player_.view().showsRule);
        rule->setEnabled(!player_.lesson().isBoard);
    };
    connect(&player_, &Player::viewChanged, rule, followRule);
    followRule();
    view->addAction(rule);
    QMenu* overlays = view->addMenu(QString());
    overlays->setObjectName("overlayMenu");
    overlays->addActions(bench_->overlays().actions());
    QMenu* graph = view->addMenu(QString());
    graph->setObjectName("graphMenu");
    graph->addActions(bench_->graph().actions());
    onLanguageChange(view, [overlays, graph] {
        overlays->setTitle(tr("&Overlays"));
        graph->setTitle(tr("&Graph"));
    });
}

SceneStack& MainWindow::stage() {
    return bench_->stage();
}

void MainWindow::openLesson(const SharedLesson& lesson, int step) {
    if (const std::optional<Problem> problem = player_.open(lesson, step))
        tell(describe(*problem), true);
}

void MainWindow::setRoute(std::shared_ptr<Route> route) {
    route_ = route ? std::move(route) : courseRoute(*this);
    showRoute();
}

void MainWindow::showRoute() {
    bench_->steps().setNavigation(route_->canGo(-1), route_->canGo(1), route_->nextText());
}

void MainWindow::tell(const QString& text, bool isProblem) {
    bench_->banner().tell(text, isProblem);
    emit told(text);
}

void MainWindow::tellWithRemedy(const QString& text, QAction& remedy, bool isProblem) {
    bench_->banner().tell(text, isProblem, &remedy);
    emit told(text);
}

void MainWindow::addBelowStep(QWidget* widget) {
    bench_->words().panel().addBelow(widget);
}

bool MainWindow::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::WindowStateChange)
        player_.setSuspended(type == QEvent::Hide || !isVisible() || isMinimized());
    return QMainWindow::event(event);
}

} // namespace motionlab
