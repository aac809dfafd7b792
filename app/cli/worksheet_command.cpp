#include "app/cli/command.h"
#include "app/cli/lesson_options.h"
#include "core/lesson/sections.h"
#include "ui/paint/print/worksheet_pages.h"
#include "ui/session/files/plan.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>

namespace motionlab {
namespace {

class WorksheetCommand {
    Q_DECLARE_TR_FUNCTIONS(WorksheetCommand)

public:
    static Command description() {
        return {.name = "worksheet",
                .arguments = "LESSON -o OUT.pdf [--answers] [--compact] [--paper a4|letter]",
                .summary = tr("Save a worksheet to print. A class plan can stand for LESSON."),
                .options = {QCommandLineOption({"o", "output"}, tr("The PDF to write."), "OUT"),
                            QCommandLineOption("answers", tr("Put in the answers and the teacher's notes.")),
                            QCommandLineOption("compact", tr("Fit a lesson on both sides of one sheet.")),
                            QCommandLineOption(
                                "paper", tr("a4 or letter. It follows the system unless given."), "SIZE")},
                .leastArguments = 1,
                .mostArguments = 1,
                .paints = true,
                .run = run};
    }

private:
    static ExitStatus run(const QCommandLineParser& call) {
        const QString output = call.value("output");
        if (!output.endsWith(".pdf", Qt::CaseInsensitive))
            return fail(tr("Name the PDF to write, as in “-o worksheet.pdf”."));
        PrintOptions options{call.isSet("answers"), usualPaper(), call.isSet("compact")};
        if (call.isSet("paper")) {
            const std::string paper = call.value("paper").toLower().toStdString();
            if (paper != "a4" && paper != "letter")
                return fail(unknownWord(paper, {"a4", "letter"}, 0));
            options.paper = paper == "a4" ? Paper::A4 : Paper::Letter;
        }
        const Result<Worksheet> sheet = findWorksheet(call.positionalArguments().constFirst());
        if (!sheet)
            return fail(sheet.problem());
        const Result<WorksheetPages> pages = WorksheetPages::layOut(*sheet, options);
        if (!pages)
            return fail(pages.problem());
        const std::optional<Problem> problem = writeFile(output, pages->pdf());
        return problem ? fail(*problem) : ExitStatus::Done;
    }

    static Result<Worksheet> findWorksheet(const QString& name) {
        if (!namesSavedFile(name) && !name.endsWith(".motionplan", Qt::CaseInsensitive)) {
            const Result<SharedLesson> lesson = findLesson(name);
            return lesson ? Result<Worksheet>(worksheetOf(*lesson)) : lesson.problem();
        }
        Damage damage;
        const Result<File> file = readFile(name, largestSavedFile);
        const Result<QJsonObject> json =
            file ? parseDocument(*file, {workFormat, planFormat}, damage) : file.problem();
        const Result<Worksheet> sheet = json ? worksheetIn(*json, damage) : json.problem();
        if (!sheet)
            return inFile(sheet.problem(), name);
        warnOf(damage, name);
        return sheet;
    }

    static Result<Worksheet> worksheetIn(const QJsonObject& json, Damage& damage) {
        if (isOf(planFormat, json)) {
            const Result<Plan> plan = planFromJson(json, damage);
            if (plan && plan->items.empty() && damage.count > 0)
                return problemFromText(damage.messages.constFirst());
            return plan ? worksheetOf(*plan) : plan.problem();
        }
        const Result<Workspace> work = workFromJson(json, damage);
        return work ? Result<Worksheet>(worksheetOf(*work)) : work.problem();
    }
};

} // namespace

Command worksheetCommand() {
    return WorksheetCommand::description();
}

} // namespace motionlab
