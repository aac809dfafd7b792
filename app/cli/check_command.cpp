#include "app/cli/command.h"
#include "app/cli/lesson_options.h"
#include "app/cli/table_output.h"
#include "ui/session/marking/judgement_text.h"
#include "ui/session/marking/marking.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QDir>

namespace motionlab {
namespace {

class CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    static Command description() {
        return {
            .name = "check",
            .arguments = "EXERCISE FILE|FOLDER... [--step N] [-o OUT.csv]",
            .summary = tr("Mark answers to an exercise, a row for each file."),
            .options = {QCommandLineOption("step", tr("Check only up to this part of the exercise."), "N"),
                        encodingOption(), TableOutput::option()},
            .leastArguments = 2,
            .mostArguments = std::numeric_limits<int>::max(),
            .run = run};
    }

private:
    static ExitStatus run(const QCommandLineParser& call) {
        QStringList names = call.positionalArguments();
        const Result<SharedLesson> lesson = findLesson(names.takeFirst());
        if (!lesson)
            return fail(lesson.problem());
        if (!(*lesson)->isExercise())
            return fail(notAnExercise(**lesson));
        const int parts = (*lesson)->stepCount();
        const Result<qint64> step = wholeOption(call, "step", parts, 1, parts);
        if (!step)
            return fail(step.problem());
        const Result<Task> task = readTask(*lesson, static_cast<int>(*step));
        if (!task)
            return fail(task.problem());

        const Result<QStringList> files = withFoldersOpened(names);
        if (!files)
            return fail(files.problem());

        TableOutput table(call);
        table.row({"file", "result", "detail"});
        bool allPassed = true;
        for (int i = 0; i < files->size(); ++i) {
            showProgress(i / static_cast<double>(files->size()));
            const QString& file = files->at(i);
            const Mark mark =
                markFile(file, readFile(file, largestAnswerFile), *task, call.value("encoding"));
            if (!mark.note.isEmpty())
                printWarning(file + ": " + mark.note);
            allPassed = allPassed && mark.judgement.outcome == Outcome::Pass;
            table.row({file, outcomeCode(mark.judgement.outcome), reasonLine(mark.judgement, **lesson)});
            table.flush();
        }
        return table.finish(allPassed ? ExitStatus::Done : ExitStatus::NotPassed);
    }

    static Result<QStringList> withFoldersOpened(const QStringList& names) {
        QStringList files;
        for (const QString& name : names) {
            if (!QFileInfo(name).isDir()) {
                files += name;
                continue;
            }
            const Result<QStringList> inside = answerFilesIn(name);
            if (!inside)
                return inside.problem();
            for (const QString& file : *inside)
                files += QDir(name).filePath(file);
        }
        return files;
    }

    static QString notAnExercise(const Lesson& lesson) {
        for (const SharedLesson& other : builtInLessons()) {
            if (other->practises == lesson.id)
                return tr("“%1” is a lesson, not an exercise. Did you mean “%2”?")
                    .arg(toQString(lesson.id), toQString(other->id));
        }
        return tr("“%1” is a lesson, not an exercise.").arg(toQString(lesson.id));
    }
};

} // namespace

Command checkCommand() {
    return CheckCommand::description();
}

} // namespace motionlab
