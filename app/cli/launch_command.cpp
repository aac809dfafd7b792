#include "app/cli/launch_command.h"

#include "app/cli/lesson_options.h"
#include "app/features/appearance.h"
#include "app/features/features.h"
#include "app/features/work_files.h"
#include "ui/session/player/library.h"

#include <QAction>
#include <QApplication>
#include <QScreen>
#include <QSettings>

namespace motionlab {
namespace {

constexpr QSize usualWindowSize(1400, 880);
constexpr QSize roomForWindowFrame(0, 32);
// The event loop ends with this when a new window is to take the old one's place.
constexpr int startAfresh = 100;

class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    static Command description() {
        return {.arguments = "[FILE] [--lesson ID] [--step N] [--present]",
                .summary = tr("Open the window. FILE is saved work, a table of lines or a lesson's folder."),
                .options = {QCommandLineOption("lesson", tr("Start at this lesson."), "ID"),
                            QCommandLineOption("step", tr("Start at this step, counting from 1."), "N"),
                            QCommandLineOption("present", tr("Start by presenting, on the whole screen."))},
                .mostArguments = 1,
                .run = run};
    }

private:
    static ExitStatus run(const QCommandLineParser& call) {
        setTheme(preferredTheme());
        Clock clock;
        for (bool first = true;; first = false) {
            const std::unique_ptr<MainWindow> window =
                makeWindow(clock, std::move(*openStep(courseContents().front().lesson(), 1)));
            WorkFiles& files = *window->findChild<WorkFiles*>();
            QObject::connect(&files, &WorkFiles::erased, [] { QCoreApplication::exit(startAfresh); });
            files.startAutosave();
            if (const std::optional<Problem> problem =
                    first ? goWhereAsked(call, *window, files) : std::nullopt)
                return fail(*problem);

            if (!window->restoreGeometry(QSettings().value("geometry").toByteArray()))
                window->resize(
                    usualWindowSize.boundedTo(window->screen()->availableSize() - roomForWindowFrame));
            window->show();
            if (auto* present = window->findChild<QAction*>("present");
                present && first && call.isSet("present"))
                present->trigger();
            const int ending = QApplication::exec();
            QSettings().setValue("geometry", window->saveGeometry());
            if (ending != startAfresh)
                return ExitStatus::Done;
        }
    }

    static std::optional<Problem> goWhereAsked(const QCommandLineParser& call, MainWindow& window,
                                               WorkFiles& files) {
        for (const QString& file : call.positionalArguments()) {
            if (auto problem = files.open(file))
                return problem;
        }
        if (!call.isSet("lesson") && !call.isSet("step"))
            return std::nullopt;
        const Result<SharedLesson> lesson = call.isSet("lesson") ? findLesson(call.value("lesson"))
                                                                 : window.player().activity().sharedLesson();
        if (!lesson)
            return lesson.problem();
        const Result<qint64> step = wholeOption(call, "step", 1, 1, (*lesson)->stepCount());
        return step ? window.player().open(*lesson, static_cast<int>(*step)) : step.problem();
    }
};

} // namespace

Command launchCommand() {
    return Launch::description();
}

} // namespace motionlab
