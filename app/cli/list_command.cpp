#include "app/cli/command.h"
#include "app/cli/table_output.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>

namespace motionlab {
namespace {

ExitStatus listLessons(const QCommandLineParser& call) {
    TableOutput table(call);
    table.row({"id", "chapter", "title", "steps"});
    for (const SharedLesson& lesson : builtInLessons()) {
        if (lesson->isExercise() == call.isSet("exercises"))
            table.text(toQString(lesson->id))
                .text(chapterTitle(lesson->chapter))
                .text(titleOf(*lesson))
                .number(lesson->stepCount())
                .endRow();
    }
    return table.finish();
}

} // namespace

Command listCommand() {
    return {.name = "list",
            .arguments = "[--exercises]",
            .summary = QCoreApplication::translate("ListCommand", "Print the lessons in course order."),
            .options = {QCommandLineOption("exercises", QCoreApplication::translate(
                                                            "ListCommand", "Print the exercises instead.")),
                        TableOutput::option()},
            .run = listLessons};
}

} // namespace motionlab
