#include "app/cli/command.h"
#include "app/cli/lesson_options.h"
#include "app/cli/sketch_options.h"
#include "ui/session/files/link.h"
#include "ui/session/files/plan.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/library.h"

#include <QCoreApplication>

namespace motionlab {
namespace {

class LinkCommand {
    Q_DECLARE_TR_FUNCTIONS(LinkCommand)

public:
    static Command description() {
        return {.name = "link",
                .arguments = "FILE|LESSON|SKETCH [--step N] [--base URL]",
                .summary =
                    tr("Print an address that opens a lesson, a sketch, saved work or a plan in a browser."),
                .options = {QCommandLineOption("step", tr("Start at this step, counting from 1."), "N"),
                            QCommandLineOption("base", tr("The site's address; index.html unless given."),
                                               "URL", "index.html")},
                .leastArguments = 1,
                .mostArguments = 1,
                .run = run};
    }

private:
    static ExitStatus run(const QCommandLineParser& call) {
        const QString name = call.positionalArguments().constFirst();
        const Result<QString> link =
            callsSketch(call) ? toSketch(call)
            : namesSavedFile(name) || name.endsWith(".motionplan", Qt::CaseInsensitive)
                ? toFile(call, name)
                : toLesson(call, name);
        if (!link)
            return fail(link.problem());
        printOutput(addressOf(call.value("base"), *link).toUtf8() + '\n');
        return ExitStatus::Done;
    }

    static Result<QString> toSketch(const QCommandLineParser& call) {
        const Result<SketchWork> work = sketchCalled(call, {"base", "lang"});
        return work ? sketchLink(*work) : work.problem();
    }

    static Result<QString> toLesson(const QCommandLineParser& call, const QString& name) {
        const Result<SharedLesson> lesson = findLesson(name);
        const Result<qint64> step =
            lesson ? wholeOption(call, "step", 1, 1, (*lesson)->stepCount()) : lesson.problem();
        if (!step)
            return step.problem();
        if (name == boardsId)
            return "lesson=" + name;
        const Result<StepState> state = openStep(*lesson, static_cast<int>(*step));
        return state ? stepLink(*state) : state.problem();
    }

    static Result<QString> toFile(const QCommandLineParser& call, const QString& name) {
        Damage damage;
        const Result<File> file = readFile(name, largestSavedFile);
        const Result<QJsonObject> json =
            file ? parseDocument(*file, {workFormat, planFormat}, damage) : file.problem();
        const Result<QString> link = !json                     ? json.problem()
                                     : isOf(planFormat, *json) ? toPlan(call, *json, damage)
                                                               : toWork(call, *json, damage);
        if (!link)
            return inFile(link.problem(), name);
        warnOf(damage, name);
        return link;
    }

    static Result<QString> toPlan(const QCommandLineParser& call, const QJsonObject& json, Damage& damage) {
        if (call.isSet("step"))
            return problemFromText(tr("A plan opens at its first item, so --step does not apply."));
        const Result<Plan> plan = planFromJson(json, damage);
        return plan ? packedLink(planToJson(*plan)) : plan.problem();
    }

    static Result<QString> toWork(const QCommandLineParser& call, const QJsonObject& json, Damage& damage) {
        Result<Workspace> work = workFromJson(json, damage);
        if (!work)
            return work.problem();
        LessonState& current = work->lessons.at(work->current);
        const Result<qint64> step = wholeOption(call, "step", current.step, 1, current.lesson->stepCount());
        if (!step)
            return step.problem();
        current.step = static_cast<int>(*step);
        return workLink(*work);
    }
};

} // namespace

Command linkCommand() {
    return LinkCommand::description();
}

} // namespace motionlab
