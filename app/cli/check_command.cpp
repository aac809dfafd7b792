#include "app/cli/check_command.h"

#include "app/cli/lesson_options.h"
#include "ui/session/marking/judgement_text.h"
#include "ui/session/marking/marking.h"
#include "ui/session/player/library.h"
#include "ui/session/tables/csv_writer.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>

namespace motionlab {
namespace {

class CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    static Command description() {
        return {
            .name = "check",
            .arguments = "EXERCISE FILE... [--step N]",
            .summary = tr("Mark answers to an exercise, a row for each file."),
            .options = {QCommandLineOption("step", tr("Check only up to this part of the exercise."), "N")},
            .leastArguments = 2,
            .mostArguments = std::numeric_limits<int>::max(),
            .run = run};
    }

private:
    static ExitStatus run(const QCommandLineParser& call) {
        QStringList files = call.positionalArguments();
        const Result<SharedLesson> lesson = findLesson(files.takeFirst());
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

        CsvWriter table;
        table.row({"file", "result", "detail"});
        bool allPassed = true;
        for (const QString& file : files) {
            const Judgement judgement = markFile(file, *task);
            allPassed = allPassed && judgement.outcome == Outcome::Pass;
            table.row({file, outcomeCode(judgement.outcome), reasonLine(judgement, **lesson)});
            printOutput(table.take());
        }
        return allPassed ? ExitStatus::Done : ExitStatus::NotPassed;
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
