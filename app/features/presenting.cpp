#include "app/features/features.h"
#include "app/features/links.h"
#include "app/features/plan_route.h"
#include "app/window/workbench.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/present/presentation.h"
#include "ui/widgets/present/qr_screen.h"
#include "ui/widgets/stage/scene_stack.h"
#include "ui/widgets/timeline/overlay_menu.h"
#include "ui/widgets/timeline/timeline_bar.h"

#include <QApplication>
#include <QMenu>
#include <QPointer>
#include <QScreen>
#include <QSettings>

namespace motionlab {
namespace {

class Presenter : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Presenter)

public:
    explicit Presenter(FullWindow& window) : QObject(&window), window_(window), links_(window.links()) {
        QMenu* teach = window.menu(MainWindow::Menu::Teach);
        present_ = makeAction(
            &window, "present", [] { return tr("&Present"); }, [this] { start(); }, Qt::Key_F5);
        // Some clickers send this one.
        present_->setShortcuts(present_->shortcuts() << (Qt::SHIFT | Qt::Key_F5));
        teach->addAction(present_);
        QMenu* screens = teach->addMenu(QString());
        screens->setObjectName("screens");
        onLanguageChange(screens, [screens] { screens->setTitle(tr("Present &on")); });
        connect(screens, &QMenu::aboutToShow, this, [this, screens] { listScreens(*screens); });

        Player& player = window.player();
        QAction* clear = makeAction(
            &window, "clearDrawing", [] { return tr("&Clear the drawing"); },
            [&player] { player.changeView([](StepView& view) { view.drawing.clear(); }); });
        const auto enableClear = [clear, &player] { clear->setEnabled(!player.view().drawing.empty()); };
        connect(&player, &Player::viewChanged, clear, enableClear);
        enableClear();
        teach->addAction(clear);
        teach->addSeparator();

        window.installEventFilter(this);
        connect(&player, &Player::opened, this, [this] { showRoute(); });
        connect(&player, &Player::sketchesChanged, this, [this] {
            const Sketchbook& book = window_.player().workspace().sketchbook;
            if (!shown_ || !book.isOpen)
                return;
            shown_->close();
            // A sketch is presented in the main window.
            if (showsStepSketch(book, window_.player().activity()))
                QMetaObject::invokeMethod(&window_, &FullWindow::present, Qt::QueuedConnection);
        });
        onLanguageChange(this, [this] { showRoute(); });
        connect(qApp, &QGuiApplication::screenRemoved, this, [this](const QScreen* screen) {
            if (shown_ && screen == screen_)
                shown_->close();
        });
    }

    ~Presenter() override {
        delete shown_.data();
        delete ended_.data();
    }

    [[nodiscard]] QAction* action() const { return present_; }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const QEvent::Type type = event->type();
        // The main window is about to decide for itself whether the player runs.
        if (shown_ && (type == QEvent::Show || type == QEvent::Hide || type == QEvent::WindowStateChange))
            QMetaObject::invokeMethod(
                this, [this] { suspendIfUnseen(); }, Qt::QueuedConnection);
        if (shown_ && type == QEvent::Close)
            shown_->close();
        return false;
    }

private:
    // The one chosen last, or else one that the teacher's own window is not on.
    [[nodiscard]] QScreen* chosenScreen() const {
        const QVariant remembered = QSettings().value("presenting/screen");
        QScreen* other = nullptr;
        for (QScreen* screen : QGuiApplication::screens()) {
            if (remembered.isValid() && screen->name() == remembered.toString())
                return screen;
            if (!other && screen != window_.screen())
                other = screen;
        }
        return other ? other : window_.screen();
    }

    void listScreens(QMenu& menu) {
        menu.clear();
        int number = 0;
        for (const QScreen* screen : QGuiApplication::screens()) {
            const QSize pixels = screen->size() * screen->devicePixelRatio();
            const QString text = screen == window_.screen() ? tr("Screen &%1, this one (%2 × %3)")
                                                            : tr("Screen &%1 (%2 × %3)");
            QAction* choice = menu.addAction(text.arg(++number).arg(pixels.width()).arg(pixels.height()),
                                             this, [this, name = screen->name()] {
                                                 QSettings().setValue("presenting/screen", name);
                                                 if (shown_)
                                                     shown_->close();
                                                 start();
                                             });
            choice->setCheckable(true);
            choice->setChecked(screen == chosenScreen());
        }
    }

    void start() {
        window_.player().changeSketches([](Sketchbook& book) { book.isOpen = false; });
        if (!shown_)
            open();
        shown_->showFullScreen();
        shown_->raise();
        shown_->activateWindow();
        // What it covers would still be painted, and the teacher's notes must not float over it.
        for (QWidget* each : QWidgetList{&window_} + QApplication::topLevelWidgets()) {
            const bool ours =
                each == &window_ || (each->parentWidget() == &window_ && !qobject_cast<QMenu*>(each));
            if (ours && each->isVisible() && each->screen() == screen_) {
                covered_.append({each, each->saveGeometry()});
                each->hide();
            }
        }
        suspendIfUnseen();
    }

    void open() {
        screen_ = chosenScreen();
        // It has no parent, or it would be minimised with the main window.
        shown_ = new Presentation(window_.player(), window_.lineTools(),
                                  {window_.bench().timeline().actions(), window_.bench().overlays().actions(),
                                   window_.menu(MainWindow::Menu::Edit)->actions()});
        if (canShowQrCodes())
            offerCodes();
        shown_->setWindowIcon(window_.windowIcon());
        shown_->setScreen(screen_);
        shown_->setGeometry(screen_->geometry());
        connect(shown_, &Presentation::moveRequested, this, [this](int direction) { go(direction); });
        connect(shown_, &Presentation::visibilityChanged, this, [this] { suspendIfUnseen(); });
        connect(shown_, &Presentation::closing, this, [this] { stop(); });
        showRoute();
    }

    void offerCodes() {
        const auto show = [this](const Result<QString>& link) {
            if (const std::optional<Problem> problem = links_.showCode(link, *shown_))
                shown_->tell(describe(*problem));
        };
        shown_->addToMore(makeAction(
            shown_, "showCode", [] { return tr("QR code for this step"); },
            [this, show] { show(links_.toStage()); }, Qt::Key_Q));
        if (!followedPlan())
            return;
        shown_->addToMore(makeAction(
            shown_, "showPlanCode", [] { return tr("QR code for the plan"); },
            [this, show] {
                if (const PlanRoute* route = followedPlan())
                    show(packedLink(planToJson(route->plan())));
            }));
    }

    [[nodiscard]] const PlanRoute* followedPlan() const {
        return dynamic_cast<const PlanRoute*>(&window_.route());
    }

    void stop() {
        shown_->disconnect(this);
        delete ended_.data();
        ended_ = std::exchange(shown_, nullptr);
        ended_->deleteLater();
        window_.player().disconnect(ended_);
        window_.player().uncover(true);
        for (const auto& [widget, geometry] : std::exchange(covered_, {})) {
            if (widget) {
                widget->restoreGeometry(geometry);
                widget->show();
            }
        }
        window_.activateWindow();
        if (!window_.player().workspace().sketchbook.isOpen)
            window_.stage().scene().setFocus();
        suspendIfUnseen();
    }

    void go(int direction) {
        if (!window_.route().canGo(direction))
            return;
        // A step that cannot be opened is reported in the main window, which may be out of sight.
        const QMetaObject::Connection telling =
            connect(&window_, &MainWindow::told, shown_, &Presentation::tell);
        window_.route().go(direction);
        disconnect(telling);
    }

    void showRoute() {
        if (!shown_)
            return;
        const Route& route = window_.route();
        shown_->setNavigation(route.canGo(-1), route.canGo(1));
        const PlanRoute* plan = followedPlan();
        shown_->setNote(plan ? plan->openingNote() : QString());
    }

    void suspendIfUnseen() {
        const bool ownSeen = window_.isVisible() && !window_.isMinimized();
        window_.player().setSuspended(!ownSeen && (!shown_ || shown_->isBlank() || shown_->isMinimized()));
    }

    FullWindow& window_;
    Links& links_;
    QAction* present_ = nullptr;
    QPointer<Presentation> shown_;
    // Closed, and waiting for the event loop to delete it. It must not outlive the player.
    QPointer<Presentation> ended_;
    QScreen* screen_ = nullptr;
    QList<std::pair<QPointer<QWidget>, QByteArray>> covered_;
};

} // namespace

QAction* installPresenting(FullWindow& window) {
    return (new Presenter(window))->action();
}

} // namespace motionlab
