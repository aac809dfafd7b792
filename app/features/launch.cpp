#include "app/features/launch.h"

#include "app/cli/lesson_options.h"
#include "app/features/appearance.h"
#include "app/features/features.h"
#include "ui/player/library.h"

#include <QApplication>
#include <QScreen>

namespace motionlab {
namespace {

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
        const QString name =
            call.isSet("lesson") ? call.value("lesson") : call.positionalArguments().value(0);
        const Result<SharedLesson> lesson = name.isEmpty() ? builtInLessons().front() : findLesson(name);
        if (!lesson)
            return fail(lesson.problem());
        const Result<qint64> step = wholeOption(call, "step", 1, 1, (*lesson)->stepCount());
        if (!step)
            return fail(step.problem());
        Result<StepState> first = openStep(*lesson, static_cast<int>(*step));
        if (!first)
            return fail(first.problem());

        setTheme(preferredTheme());
        Clock clock;
        const std::unique_ptr<MainWindow> window = makeWindow(clock, std::move(*first));
        window->resize(QSize(1360, 860).boundedTo(window->screen()->availableSize()));
        window->show();
        QApplication::exec();
        return ExitStatus::Done;
    }
};

} // namespace

Command launchCommand() {
    return Launch::description();
}

} // namespace motionlab
