#include "app/cli/command.h"
#include "app/cli/lesson_options.h"
#include "app/features/appearance.h"
#include "app/features/features.h"
#include "app/features/links.h"
#include "app/features/work_files.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/library.h"
#include "ui/session/storage/folder_shelf.h"

#include <QApplication>
#include <QScreen>
#include <QSettings>

namespace motionlab {
namespace {

constexpr QSize usualWindowSize(1400, 880);
constexpr QSize roomForWindowFrame(0, 32);
class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    static Command description() {
        return {
            .arguments = "[FILE] [--lesson ID] [--step N] [--present]",
            .summary = tr(
                "Open the window. FILE is saved work, a sketch, a table of lines, a lesson's folder or a link."),
            .options = {QCommandLineOption(
                            "lesson", tr("Start at this lesson, or with “lines” at the line board."), "ID"),
                        QCommandLineOption("step", tr("Start at this step, counting from 1."), "N"),
                        QCommandLineOption("present", tr("Start by presenting, on the whole screen."))},
            .mostArguments = 1,
            .run = run};
    }

private:
    static ExitStatus run(const QCommandLineParser& call) {
        setTheme(preferredTheme());
        Launch launch;
        launch.makeNewWindow(false);
        if (const std::optional<Problem> problem = goWhereAsked(call, *launch.window_))
            return fail(*problem);
        launch.show(QSettings().value("geometry").toByteArray());
        if (call.isSet("present"))
            launch.window_->present();
        QApplication::exec();
        QSettings().setValue("geometry", launch.window_->saveGeometry());
        return ExitStatus::Done;
    }

    void makeNewWindow(bool afresh) {
        window_.reset();
        window_ = makeWindow(clock_, std::move(*openStep(courseContents().front().lesson(), 1)));
        window_->files().startAutosave(FolderShelf::usualFolder(), afresh);
        const auto startAfresh = [this](bool whole) {
            const QByteArray geometry = window_->saveGeometry();
            makeNewWindow(true);
            show(geometry);
            if (!whole)
                window_->tell(
                    tr("Some work could not be erased. Another Motion Lab window is open, or this account may not delete it."),
                    true);
        };
        QObject::connect(&window_->files(), &WorkFiles::erased, &clock_, startAfresh, Qt::QueuedConnection);
    }

    void show(const QByteArray& geometry) {
        if (!window_->restoreGeometry(geometry))
            window_->resize(
                usualWindowSize.boundedTo(window_->screen()->availableSize() - roomForWindowFrame));
        window_->show();
    }

    static std::optional<Problem> goWhereAsked(const QCommandLineParser& call, FullWindow& window) {
        for (const QString& file : call.positionalArguments()) {
            const bool isLink = file.contains('#') && !QFileInfo::exists(file);
            if (auto problem = isLink ? window.links().open(file) : window.files().open(file))
                return problem;
        }
        if (!call.isSet("lesson") && !call.isSet("step"))
            return std::nullopt;
        const Result<SharedLesson> lesson = call.isSet("lesson") ? findLesson(call.value("lesson"))
                                                                 : window.player().activity().sharedLesson();
        if (!lesson)
            return lesson.problem();
        const Result<qint64> step = wholeOption(call, "step", 1, 1, (*lesson)->stepCount());
        if (!step)
            return step.problem();
        const bool wantsAnyBoard = (*lesson)->isBoard && call.value("lesson") == boardsId;
        return window.player().open(wantsAnyBoard ? lastBoard(window.player().workspace()) : *lesson,
                                    static_cast<int>(*step));
    }

    Clock clock_;
    std::unique_ptr<FullWindow> window_;
};

} // namespace

Command launchCommand() {
    return Launch::description();
}

} // namespace motionlab
