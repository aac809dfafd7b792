#include "app/window/main_window.h"

#include "app/window/edit_menu.h"
#include "app/window/side_column.h"
#include "ui/code/rule_panel.h"
#include "ui/graph/graph_panel.h"
#include "ui/lines/line_tool_bar.h"
#include "ui/lines/line_tools.h"
#include "ui/panels/banner.h"
#include "ui/panels/scene_stack.h"
#include "ui/panels/sidebar.h"
#include "ui/panels/step_dots.h"
#include "ui/panels/step_panel.h"
#include "ui/player/library.h"
#include "ui/text/language.h"
#include "ui/theme/actions.h"
#include "ui/timeline/overlay_bar.h"
#include "ui/timeline/timeline_bar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QMenuBar>
#include <QPointer>
#include <QSplitter>

namespace motionlab {
namespace {

// Shares the width out in proportion as the window grows, until the user drags a divider.
class Columns : public QSplitter {
public:
    Columns() {
        setHandleWidth(spacing::normal);
        setChildrenCollapsible(false);
        connect(this, &QSplitter::splitterMoved, this, [this] { movedByUser_ = true; });
    }

    void shareOut() {
        if (movedByUser_ || count() < 3)
            return;
        const double scale = (1 + theme().textScale) / 2;
        const int left = qRound(std::clamp(width() * 0.17, 188.0, 260.0) * scale);
        const int right = qRound(std::clamp(width() * 0.29, 330.0, 540.0) * scale);
        const auto taken = [this](int index, int size) {
            return widget(index)->isHidden() ? 0 : size + handleWidth();
        };
        setSizes({left, width() - taken(0, left) - taken(2, right), right});
    }

protected:
    bool event(QEvent* event) override {
        const bool handled = QSplitter::event(event);
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
            shareOut();
        return handled;
    }

private:
    bool movedByUser_ = false;
};

} // namespace

MainWindow::MainWindow(Clock& clock, StepState first)
    : player_(clock, std::move(first)), route_(courseRoute(*this)), lineTools_(new LineTools(player_, this)),
      sidebar_(new Sidebar(player_)), stage_(new SceneStack(player_, *lineTools_)),
      stepPanel_(new StepPanel(player_)), side_(new SideColumn(player_, *lineTools_)), banner_(new Banner) {
    setWindowIcon(QIcon(":/icons/motionlab.svg"));
    auto* columns = new Columns;
    columns->addWidget(sidebar_);
    columns->addWidget(buildCentre());
    columns->addWidget(side_);
    columns->setStretchFactor(1, 1);
    auto* frame = new QWidget;
    auto* margins = new QHBoxLayout(frame);
    margins->setContentsMargins(spacing::normal, spacing::tight, spacing::normal, spacing::normal);
    margins->addWidget(columns);
    setCentralWidget(frame);
    side_->showPanels();
    buildMenus();

    connect(sidebar_, &Sidebar::lessonChosen, this, [this](const SharedLesson& lesson) {
        openLesson(lesson);
        stage_->scene().setFocus();
    });
    connect(stepPanel_, &StepPanel::backRequested, this, [this] { route_->go(-1); });
    connect(stepPanel_, &StepPanel::nextRequested, this, [this] { route_->go(1); });
    connect(lineTools_, &LineTools::told, this, &MainWindow::tell);
    connect(&player_, &Player::opened, banner_, &QWidget::hide);
    connect(&player_, &Player::opened, this, &MainWindow::showRoute);
    onLanguageChange(this, [this] { showRoute(); });
    stage_->scene().setFocus();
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

QWidget* MainWindow::buildCentre() {
    auto* title = new QLabel;
    title->setObjectName("lessonTitle");
    title->setProperty("role", "title");
    title->setTextFormat(Qt::PlainText);
    title->setWordWrap(true);
    auto* dots = new StepDots(player_);
    connect(dots, &StepDots::stepChosen, this,
            [this](int step) { openLesson(player_.activity().sharedLesson(), step); });
    auto* heading = new QHBoxLayout;
    heading->addWidget(title, 1);
    heading->addWidget(dots);

    auto* lineBar = new LineToolBar(player_, *lineTools_);
    auto* overlayBar = new OverlayBar(player_);
    auto* timeline = new TimelineBar(player_);
    timelineActions_ = timeline->actions();
    overlayActions_ = overlayBar->actions();

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->addLayout(heading);
    column->addWidget(banner_);
    column->addWidget(lineBar);
    column->addWidget(overlayBar);
    column->addWidget(stage_, 1);
    column->addWidget(timeline);
    column->addWidget(stepPanel_);

    const auto showLesson = [=, this] {
        title->setText(titleOf(player_.lesson()));
        lineBar->setVisible(player_.lesson().scene != SceneKind::Stage);

        overlayBar->setVisible(player_.moves());
        timeline->setVisible(player_.moves());
    };
    connect(&player_, &Player::playbackChanged, centre, showLesson);
    onLanguageChange(centre, showLesson);
    return centre;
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

    fillEditMenu(*menu(Menu::Edit), player_, side_->rule(), *lineTools_);

    QMenu* run = menu(Menu::Run);
    run->addActions(timelineActions_);
    run->addSeparator();
    run->addActions(side_->rule().actions());

    QMenu* view = menu(Menu::View);
    view->addAction(makeAction(
        this, "nextStep", [] { return tr("&Next step"); }, [this] { route_->go(1); }, Qt::Key_PageDown));
    view->addAction(makeAction(
        this, "previousStep", [] { return tr("&Previous step"); }, [this] { route_->go(-1); },
        Qt::Key_PageUp));
    QAction* lessons = makeAction(
        this, "showSidebar", [] { return tr("&Lesson list"); }, {}, Qt::CTRL | Qt::Key_B);
    lessons->setCheckable(true);
    lessons->setChecked(true);
    connect(lessons, &QAction::toggled, sidebar_, &QWidget::setVisible);
    view->addAction(makeAction(
        this, "findLesson", [] { return tr("&Find a lesson"); },
        [this, lessons] {
            lessons->setChecked(true);
            sidebar_->focusSearch();
        },
        QKeySequence::Find));
    view->addAction(makeAction(
        this, "focusStage", [] { return tr("Go to the &stage"); },
        [this] { stage_->scene().setFocus(Qt::ShortcutFocusReason); }, Qt::Key_F6));
    view->addSeparator();
    view->addAction(lessons);
    QAction* rule = makeAction(
        this, "showRule", [] { return tr("&Rule"); },
        [this] { player_.changeView([](StepView& shown) { shown.showsRule = !shown.showsRule; }); },
        Qt::CTRL | Qt::Key_E);
    rule->setCheckable(true);
    rule->setChecked(player_.view().showsRule);
    connect(&player_, &Player::viewChanged, rule,
            [this, rule] { rule->setChecked(player_.view().showsRule); });
    view->addAction(rule);
    QMenu* overlays = view->addMenu(QString());
    overlays->addActions(overlayActions_);
    QMenu* graph = view->addMenu(QString());
    graph->addActions(side_->graph().actions());
    onLanguageChange(view, [overlays, graph] {
        overlays->setTitle(tr("&Overlays"));
        graph->setTitle(tr("&Graph"));
    });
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
    stepPanel_->setNavigation(route_->canGo(-1), route_->canGo(1), route_->nextText());
}

void MainWindow::tell(const QString& text, bool isProblem) {
    banner_->tell(text, isProblem);
}

void MainWindow::addBelowStep(QWidget* widget) {
    stepPanel_->addBelow(widget);
}

bool MainWindow::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::WindowStateChange)
        player_.setSuspended(type == QEvent::Hide || !isVisible() || isMinimized());
    return QMainWindow::event(event);
}

} // namespace motionlab
