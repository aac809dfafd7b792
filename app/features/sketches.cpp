#include "app/features/sketches.h"

#include "app/features/sketch_sharing.h"
#include "app/features/work_files.h"
#include "app/window/edit_menu.h"
#include "app/window/main_window.h"
#include "app/window/workbench.h"
#include "ui/paint/sketch/qt_platform.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/sketches/disk_link.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/session/sketches/step_link.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/present/ink_layer.h"
#include "ui/widgets/sketch/code_panel.h"
#include "ui/widgets/sketch/sketch_desk.h"
#include "ui/widgets/sketch/sketch_editor.h"
#include "ui/widgets/sketch/sketch_shelf.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QStackedWidget>
#include <QToolButton>

namespace motionlab {

using Menu = MainWindow::Menu;

struct Sketches::Parts {
    Parts(Clock& clock, Player& keeper)
        : player(clock, keeper,
                 [](DataFiles files) { return std::make_shared<QtPlatform>(std::move(files)); }) {}

    SketchPlayer player;
    DiskLink disk{player};
    StepLink step{player};
    QStackedWidget pages;
    SketchShelf* shelf = nullptr;
    SketchDesk* desk = nullptr;
    QAction* undo = nullptr;
    std::function<void()> undoing;
    QAction* present = nullptr;
    QAction* stopPresenting = nullptr;
    // The menus have the first while the sketchbook is open, and the others while a sketch is.
    QAction* editMenu = nullptr;
    QList<QAction*> forDesk;
    // What they have given up for it.
    QList<QAction*> hidden;
    // A sketch's id, 0 for all of them, or -1 for a lesson.
    int shown = -1;
    bool showsStep = false;
    // The steps that this class has been shown.
    std::set<std::string> presented;
    InkLayer* ink = nullptr;
    InkLayer::Strokes strokes;
    QWidget* inkButtons = nullptr;
    Qt::WindowStates stateBefore;
};

Sketches::Sketches(MainWindow& window, Clock& clock, WorkFiles& files, Links& links)
    : QObject(&window), window_(window), clock_(clock), files_(files), links_(links) {
    Player& player = window.player();
    QAction* exportStep = makeAction(
        &window, "exportSketch", [] { return tr("Export as a sketch or a &web page…"); },
        [&window, &player] {
            player.finishTyping();
            SketchSharing::askSaveCode(
                window, player.stem(),
                {SketchSharing::pageFilter(), SketchSharing::filterOf(Dialect::P5),
                 SketchSharing::filterOf(Dialect::Processing)},
                [&player](Dialect dialect) { return sketchFromStep(player.activity(), dialect); });
        });
    window.menu(Menu::File)->addAction(exportStep);
    connect(&player, &Player::opened, exportStep,
            [exportStep, &player] { exportStep->setEnabled(!player.lesson().isBoard); });
    connect(&player, &Player::sketchesChanged, this, &Sketches::follow);
    // The first step may have a sketch, and the menus are not whole yet.
    QMetaObject::invokeMethod(this, &Sketches::follow, Qt::QueuedConnection);
}

Sketches::~Sketches() {
    window_.bench().setCover(nullptr);
    if (parts_)
        delete parts_->ink;
    // Losing the focus runs a draft, which needs all the panels.
    if (QWidget* focused = parts_ ? parts_->pages.focusWidget() : nullptr)
        focused->clearFocus();
}

void Sketches::saveToDisk() {
    if (parts_)
        parts_->disk.exchange();
}

void Sketches::follow() {
    const Sketchbook& book = window_.player().workspace().sketchbook;
    if (book.isOpen && !parts_)
        build();
    if (!parts_)
        return;
    QWidget* page = book.current == 0 ? static_cast<QWidget*>(parts_->shelf) : parts_->desk;
    if (const int shown = book.isOpen ? book.current : -1; std::exchange(parts_->shown, shown) == shown)
        return;
    window_.tell({});
    parts_->pages.setCurrentWidget(page);
    swapMenus(book.isOpen);
    const bool wasStep = std::exchange(parts_->showsStep, showsStepSketch(book, window_.player().activity()));
    if (wasStep && !book.isOpen && window_.bench().isPresenting())
        emit presentedStepLeft();
    if (!book.isOpen || page == parts_->shelf)
        setPresenting(false);
    parts_->strokes.clear();
    parts_->ink->refresh();
    withholdAnswers();
    book.isOpen ? page->setFocus() : window_.stage().scene().setFocus();
}

void Sketches::build() {
    parts_ = std::make_unique<Parts>(clock_, window_.player());
    SketchPlayer& player = parts_->player;
    auto* share = new QMenu(&parts_->pages);
    new SketchSharing(window_, links_, player, *share);
    parts_->pages.addWidget(parts_->shelf = new SketchShelf(player));
    parts_->pages.addWidget(parts_->desk = new SketchDesk(player, share));
    buildMenus(*share);
    buildInk();

    parts_->undo = makeAction(
        &parts_->pages, "undoRemoval", [] { return tr("Undo"); },
        [this] {
            window_.tell({});
            if (const std::function<void()> undo = std::exchange(parts_->undoing, {}))
                undo();
        });
    connect(&player, &SketchPlayer::told, this,
            [this](const QString& text, bool isProblem, const std::function<void()>& undo) {
                parts_->undoing = undo;
                undo ? window_.tellWithRemedy(text, *parts_->undo, isProblem) : window_.tell(text, isProblem);
            });
    connect(&player, &Playback::opened, this, [this] { parts_->undoing = {}; });
    connect(parts_->shelf, &SketchShelf::openRequested, &files_, &WorkFiles::askOpening);
    connect(&window_.bench(), &Workbench::laidOut, parts_->desk, [this](double emphasis, int corner) {
        parts_->shelf->leaveCorner(corner);
        parts_->desk->leaveCorner(corner);
        parts_->desk->setEmphasis(emphasis);
    });
    window_.bench().setCover(&parts_->pages, &parts_->desk->wordsPlace(), &parts_->desk->stepsPlace());
    player.followBook();
}

// A sketch has no place to keep a drawing, so this lasts until it is left.
void Sketches::buildInk() {
    Workbench& bench = window_.bench();
    const auto change = [this](const std::function<void(InkLayer::Strokes&)>& apply) {
        apply(parts_->strokes);
        parts_->ink->refresh();
    };
    parts_->ink = new InkLayer({[this]() -> const InkLayer::Strokes& { return parts_->strokes; }, change,
                                [this]() -> const RuleEditor& { return parts_->desk->code().editor(); },
                                &parts_->pages},
                               &bench);
    connect(&bench, &Workbench::laidOut, parts_->ink,
            [this, &bench] { parts_->ink->setGeometry(bench.rect()); });
    parts_->inkButtons = new QWidget;
    auto* row = new QHBoxLayout(parts_->inkButtons);
    row->setContentsMargins({});
    for (QAction* tool : parts_->ink->tools() + QList{parts_->stopPresenting}) {
        // The letters are the sketch's.
        if (tool != parts_->stopPresenting)
            tool->setShortcut({});
        row->addWidget(makeButton(tool, Qt::ToolButtonTextBesideIcon));
    }
    window_.menuBar()->setCornerWidget(parts_->inkButtons);
    parts_->inkButtons->hide();
}

void Sketches::buildMenus(QMenu& share) {
    QMenuBar* bar = window_.menuBar();
    auto* edit = new QMenu(&parts_->pages);
    auto* run = new QMenu(&parts_->pages);
    auto* shareInFile = new QMenu(&parts_->pages);
    bar->insertMenu(window_.menu(Menu::View)->menuAction(), edit);
    bar->insertMenu(window_.menu(Menu::View)->menuAction(), run);
    onLanguageChange(edit, [=] {
        edit->setTitle(MainWindow::tr("&Edit"));
        run->setTitle(MainWindow::tr("&Run"));
        shareInFile->setTitle(tr("S&hare the sketch"));
    });
    SketchEditor& editor = parts_->desk->code().editor();
    fillTextMenu(*edit, [this, &editor](QKeySequence::StandardKey command) {
        if (parts_->shown > 0 && (command == QKeySequence::Undo || command == QKeySequence::Redo))
            command == QKeySequence::Undo ? editor.undo() : editor.redo();
        else if (parts_->shown == 0 && command == QKeySequence::Undo)
            parts_->undo->trigger();
        else if (parts_->shown == 0 && command == QKeySequence::Paste)
            parts_->shelf->paste();
    });
    edit->addSeparator();
    edit->addActions(parts_->desk->code().editingActions());
    run->addActions(parts_->desk->runningActions());
    shareInFile->addActions(share.actions());
    QMenu* file = window_.menu(Menu::File);
    file->insertMenu(file->actions().at(file->actions().size() - 2), shareInFile);
    QMenu* view = window_.menu(Menu::View);
    view->insertActions(view->actions().constFirst(), parts_->desk->viewActions());

    parts_->present = makeAction(
        parts_->desk, "presentSketch", [] { return tr("&Present"); },
        [this] { setPresenting(!window_.bench().isPresenting()); }, Qt::Key_F5);
    parts_->present->setShortcuts(parts_->present->shortcuts() << (Qt::SHIFT | Qt::Key_F5));
    parts_->stopPresenting = makeAction(
        parts_->desk, "stopPresentingSketch", [] { return tr("Stop presenting"); },
        [this] { setPresenting(false); }, Qt::Key_Escape);
    parts_->stopPresenting->setEnabled(false);
    QMenu* teach = window_.menu(Menu::Teach);
    teach->insertAction(teach->actions().constFirst(), parts_->present);
    parts_->editMenu = edit->menuAction();
    parts_->forDesk = QList{run->menuAction(), shareInFile->menuAction(), parts_->present} +
                      parts_->desk->viewActions() + parts_->desk->code().editingActions();
}

void Sketches::swapMenus(bool isOpen) {
    static const QStringList forLessons{"importLines",  "exportLines",    "exportStage", "copyStage",
                                        "exportSketch", "printWorksheet", "nextStep",    "previousStep",
                                        "findLesson",   "focusStage",     "showRule",    "overlayMenu",
                                        "graphMenu",    "present",        "screens",     "clearDrawing"};
    static const QStringList alsoForSteps{"printWorksheet", "nextStep", "previousStep"};
    const bool isStep = showsStepSketch(window_.player().workspace().sketchbook, window_.player().activity());
    for (QAction* action : std::exchange(parts_->hidden, {}))
        action->setVisible(true);
    for (const Menu which : {Menu::File, Menu::View, Menu::Teach}) {
        for (QAction* action : window_.menu(which)->actions()) {
            const QMenu* submenu = QMenu::menuInAction(action);
            if (isOpen && action->isVisible() && !(isStep && alsoForSteps.contains(action->objectName())) &&
                forLessons.contains(submenu ? submenu->objectName() : action->objectName()))
                parts_->hidden += action;
        }
    }
    if (isOpen)
        parts_->hidden += {window_.menu(Menu::Edit)->menuAction(), window_.menu(Menu::Run)->menuAction()};
    for (QAction* action : std::as_const(parts_->hidden))
        action->setVisible(false);
    parts_->editMenu->setVisible(isOpen);
    for (QAction* action : std::as_const(parts_->forDesk))
        action->setVisible(isOpen && parts_->pages.currentWidget() == parts_->desk);
}

void Sketches::setPresenting(bool presenting) {
    if (!parts_ || window_.bench().isPresenting() == presenting)
        return;
    if (presenting)
        parts_->stateBefore = window_.windowState();
    parts_->stopPresenting->setEnabled(presenting);
    parts_->inkButtons->setVisible(presenting);
    parts_->strokes.clear();
    parts_->ink->putToolAway();
    window_.bench().setPresenting(presenting);
    window_.setWindowState(presenting ? Qt::WindowFullScreen : parts_->stateBefore);
    parts_->presented.clear();
    withholdAnswers();
}

// Later, since the player may be in the middle of opening the step.
void Sketches::withholdAnswers() {
    const Player& player = window_.player();
    if (window_.bench().isPresenting() &&
        parts_->presented.insert(progressKey(player.lesson(), player.activity().stepNumber())).second)
        QMetaObject::invokeMethod(&parts_->step, &StepLink::withholdAnswers, Qt::QueuedConnection);
}

} // namespace motionlab
