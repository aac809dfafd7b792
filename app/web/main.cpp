#include "app/cli/command.h"
#include "app/features/appearance.h"
#include "app/features/work_files.h"
#include "app/web/bridge.h"
#include "app/web/parts.h"
#include "ui/session/player/library.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/host.h"
#include "ui/widgets/stage/scene_stack.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QMenu>

namespace motionlab::web {
namespace {

class Page : public QObject {
    Q_OBJECT

public:
    Page() : window_(makeWindow(clock_, std::move(*openStep(courseContents().front().lesson(), 1)))) {
        fitMenus();
        keepWork();
        installAddress(*window_);
        // For the command's own output, so that a trace can be held to the desktop's.
        listen("trace", [](const Js& arguments) {
            const Command trace = traceCommand();
            QCommandLineParser call;
            call.addOptions(trace.options);
            if (call.parse(textOf(arguments).split(' ')) && call.positionalArguments().size() == 1)
                trace.run(call);
        });
        QDesktopServices::setUrlHandler("file", this, "showDownload");
        listen("hidden", [this](const Js& hidden) { window_->player().setSuspended(hidden.isTrue()); });
        listen("show", [this](const Js& /*nothing*/) {
            window_->setWindowFlags(Qt::Window | Qt::FramelessWindowHint | Qt::WindowStaysOnBottomHint);
            window_->stage().scene().setFocus();
            window_->showFullScreen();
            window_->activateWindow();
        });
    }

    Q_SLOT static void showDownload(const QUrl& /*file*/) { script("files").call<void>("showDownload"); }

private:
    void fitMenus() {
        for (const auto menu : {MainWindow::Menu::File, MainWindow::Menu::Teach}) {
            for (QAction* action : window_->menu(menu)->actions()) {
                if (const QMenu* submenu = QMenu::menuInAction(action))
                    action->setVisible(!host().lacks.contains(submenu->objectName()));
            }
        }
        window_->menu(MainWindow::Menu::Help)
            ->addAction(makeAction(
                window_.get(), "licences", [] { return tr("&Licences and source code"); },
                [] { script("address").call<void>("showLicences"); }));
    }

    void keepWork() {
        WorkFiles& files = window_->files();
        files.startAutosave(makeStorageShelf());
        listen("save", [&files](const Js& /*nothing*/) { files.saveIfDue(); });
        listen("catchUp", [this, &files](const Js& /*nothing*/) {
            const SharedLesson lesson = window_->player().activity().sharedLesson();
            const int step = window_->player().activity().stepNumber();
            const Sketchbook shown = window_->player().workspace().sketchbook;
            files.resume();
            if (shown.isOpen)
                showSketch(window_->player(), shown.current);
            else if (window_->player().workspace().lessons.contains(lesson->id))
                window_->openLesson(window_->player().workspace().lessons.at(lesson->id).lesson, step);
        });
        connect(&files, &WorkFiles::erased, this, [] { script("address").call<void>("startAfresh"); });
    }

    Clock clock_;
    std::unique_ptr<FullWindow> window_;
};

} // namespace
} // namespace motionlab::web

// The page has its fonts from the start.
void motionlab::needFonts() {}

int main(int argc, char** argv) {
    using namespace motionlab;
    qputenv("QT_IM_MODULE", "none");
    QCoreApplication::setOrganizationName("motionlab");
    QCoreApplication::setApplicationName("motionlab");
    QCoreApplication::setApplicationVersion(MOTIONLAB_VERSION);
    web::storeSettingsInBrowser();
    // The browser runs the event loop, after this function has returned.
    static int argumentCount = argc;
    new QApplication(argumentCount, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    QDir().mkpath("/files");
    QDir::setCurrent("/files");

    host().lacks = {"quit", "recent", "screens"};
    host().keepsPaths = false;
    host().isTablet = web::script("windows").call<bool>("isTablet");
    web::quickenFills();
    web::installFonts();
    const QString code = web::textOf(web::script("address").call<web::Js>("firstLanguage"));
    setLanguage(languageFromCode(code).value_or(Language::English));
    setTheme(preferredTheme());
    web::installKeyboard();
    web::installClipboard();
    web::installWindows();
    web::installScreenReader();
    new web::Page;
}

#include "main.moc"
