#include "app/cli/command.h"
#include "app/cli/lesson_options.h"
#include "app/cli/table_output.h"
#include "ui/paint/print/marks_pages.h"
#include "ui/session/files/document.h"
#include "ui/session/text/language.h"

#include <QFileInfo>

namespace motionlab {
namespace {

class MarksCommand {
    Q_DECLARE_TR_FUNCTIONS(MarksCommand)

public:
    static Command description() {
        return {.name = "marks",
                .arguments = "PLAN FILE|FOLDER|ZIP... [-o OUT.csv|pdf]",
                .summary = tr("Mark what a class handed in for a plan, a row for each student and task."),
                .options = {QCommandLineOption(
                    {"o", "output"}, tr("Write the table for Excel, or a PDF with a slip for each student."),
                    "OUT")},
                .leastArguments = 2,
                .mostArguments = std::numeric_limits<int>::max(),
                .run = run};
    }

private:
    static ExitStatus run(const QCommandLineParser& call) {
        const QString output = call.value("output");
        const bool isPdf = output.endsWith(".pdf", Qt::CaseInsensitive);
        if (call.isSet("output") && !isPdf && !output.endsWith(".csv", Qt::CaseInsensitive))
            return fail(tr("The name after -o must end in .csv or .pdf."));
        if (isPdf)
            needFonts();
        QStringList names = call.positionalArguments();
        const Result<Plan> plan = findPlan(names.takeFirst());
        const Result<Marker> marker = plan ? Marker::of(*plan) : plan.problem();
        const Result<std::vector<ClassFile>> files = marker ? classFilesIn(names) : marker.problem();
        if (!files)
            return fail(files.problem());

        ClassMarks marks;
        ClassMarking(
            plan->title.text(), *marker, *files,
            [&files](int marked) { showProgress(marked / static_cast<double>(files->size())); },
            [&marks](ClassMarks made) { marks = std::move(made); })
            .wait();
        for (const StudentMarks& student : marks.students) {
            for (const QString& note : student.notes)
                printWarning(student.name + ": " + note);
        }
        if (isPdf) {
            const std::optional<Problem> problem = writeFile(output, marksPdf(marks, usualPaper()));
            return problem ? fail(*problem) : ExitStatus::Done;
        }
        TableOutput table(call);
        marks.writeRows(table);
        return table.finish();
    }

    static Result<Plan> findPlan(const QString& name) {
        if (!QFileInfo(name).isFile() && name != "-" && !name.contains('.'))
            return builtInPlan(name);
        Damage damage;
        const Result<File> file = readFile(name, largestSavedFile);
        Result<Plan> plan = file ? readPlan(*file, damage) : file.problem();
        if (plan && plan->items.empty())
            return problemFromText(damage.messages.value(0, tr("This plan has nothing in it to mark.")), {},
                                   name);
        warnOf(damage, name);
        return plan;
    }
};

} // namespace

Command marksCommand() {
    return MarksCommand::description();
}

} // namespace motionlab
