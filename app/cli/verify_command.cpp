#include "app/cli/command.h"
#include "app/cli/lesson_options.h"
#include "ui/paint/shapes/lesson_check.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>

namespace motionlab {
namespace {

ExitStatus verifyLessons(const QCommandLineParser& call) {
    QStringList mistakes;
    const QStringList names = call.positionalArguments();
    for (int i = 0; i < names.size(); ++i) {
        showProgress(i / static_cast<double>(names.size()));
        const Result<SharedLesson> lesson = findLesson(names[i]);
        if (lesson && !std::ranges::all_of((*lesson)->steps, &std::string::empty, &Step::sketchFile))
            needFonts();
        mistakes += lesson ? mistakesIn(*lesson) : QStringList(describe(lesson.problem()));
    }
    if (!mistakes.isEmpty())
        return fail(mistakes.join('\n'));
    printOutput(QCoreApplication::translate("VerifyCommand", "No mistakes found.").toUtf8() + '\n');
    return ExitStatus::Done;
}

} // namespace

Command verifyCommand() {
    return {.name = "verify",
            .arguments = "LESSON...",
            .summary = QCoreApplication::translate(
                "VerifyCommand", "Run every step of a lesson, and report its mistakes by file and line."),
            .leastArguments = 1,
            .mostArguments = std::numeric_limits<int>::max(),
            .run = verifyLessons};
}

} // namespace motionlab
