#include "app/cli/command.h"
#include "app/cli/lesson_options.h"
#include "app/cli/sketch_options.h"
#include "ui/session/player/library.h"
#include "ui/session/sketches/sketch_files.h"

#include <QFileInfo>

namespace motionlab {

namespace {

class ExportCommand {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    static Command description() {
        QList options = runOptions();
        options.removeIf([](const QCommandLineOption& option) { return option.names().contains("input"); });
        options.prepend(QCommandLineOption(
            {"o", "output"},
            tr("The file to write: .js for p5.js, .html for a page, or .pde for Processing."), "OUT"));
        return {.name = "export",
                .arguments = "SKETCH|LESSON -o OUT [--step N]",
                .summary = tr("Write a lesson as a sketch, or a sketch as one file or a web page."),
                .options = options,
                .leastArguments = 1,
                .mostArguments = 1,
                .run = run};
    }

private:
    static ExitStatus run(const QCommandLineParser& call) {
        const QString path = call.value("output");
        if (!QStringList{"js", "html", "pde"}.contains(QFileInfo(path).suffix().toLower()))
            return fail(
                tr("Name the file to write, as in “-o sketch.js”. It must end in .js, .html or .pde."));
        const Result<SketchWork> work = callsSketch(call)
                                            ? sketchCalled(call, {"output", "o", "lang"})
                                            : fromLesson(call, path.endsWith(".pde", Qt::CaseInsensitive));
        const std::optional<Problem> problem =
            work ? writeFile(path, codeBytes(path, *work)) : work.problem();
        return problem ? fail(*problem) : ExitStatus::Done;
    }

    static Result<SketchWork> fromLesson(const QCommandLineParser& call, bool java) {
        Result<PreparedRun> prepared = prepareRun(call, true);
        if (!prepared)
            return prepared.problem();
        const Activity& activity = prepared->state.activity;
        const Result<sketch::Source> source = sketchInUsersWords(
            activity, java ? Dialect::Processing : Dialect::P5, !activity.step().showsSketch);
        if (!source)
            return source.problem();
        return SketchWork{.title = titleOf(activity.lesson()).toStdString(), .source = *source};
    }
};

} // namespace

Command exportCommand() {
    return ExportCommand::description();
}

} // namespace motionlab
