#include "app/cli/command.h"
#include "app/cli/lesson_options.h"
#include "app/cli/table_output.h"
#include "core/math/crossings.h"
#include "core/math/working.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>

namespace motionlab {
namespace {

class IntersectCommand {
    Q_DECLARE_TR_FUNCTIONS(IntersectCommand)

public:
    static ExitStatus run(const QCommandLineParser& call) {
        const QString path = call.positionalArguments().first();
        Result<LineTable> table = openLineTable(call, path);
        if (!table)
            return fail(table.problem());
        const IntersectCommand command(call, path, std::move(*table));
        return call.isSet("pairs") ? command.printPairs() : command.printMeetings();
    }

    static Command description() {
        return {.name = "intersect",
                .arguments = "FILE [--pairs] [--exact]",
                .summary = tr("Print where the lines of a table meet."),
                .options = {QCommandLineOption(
                                "pairs",
                                tr("Compare only rows 1 and 2, 3 and 4 and so on, and print every result.")),
                            QCommandLineOption(
                                "exact", tr("Print points as whole numbers or fractions, such as -5/3.")),
                            encodingOption(), TableOutput::option()},
                .leastArguments = 1,
                .mostArguments = 1,
                .run = run};
    }

private:
    IntersectCommand(const QCommandLineParser& call, QString path, LineTable table)
        : call_(call), path_(std::move(path)), lines_(std::move(table.lines)), rows_(std::move(table.rows)) {}

    [[nodiscard]] ExitStatus printPairs() const {
        if (lines_.size() % 2 != 0)
            return fail(
                problemFromText(tr("This last line has no partner. --pairs needs an even number of lines."),
                                {rows_.back()}, path_));
        std::vector<std::pair<int, int>> pairs;
        for (int first = 0; first < std::ssize(lines_); first += 2)
            pairs.emplace_back(first, first + 1);
        return print(pairs);
    }

    [[nodiscard]] ExitStatus printMeetings() const {
        const MeetingPairs pairs = findMeetingPairs(lines_, {.progress = [](double share) {
                                                        showProgress(share);
                                                        return true;
                                                    }});
        if (pairs.outcome != SearchOutcome::Complete)
            return fail(problemFromText(
                tr("More than %L1 pairs of lines meet, which is the limit.").arg(maxCrossings), {}, path_));
        for (std::size_t i = 0; i < lines_.size(); ++i) {
            if (isUndefined(lines_[i]))
                printWarning(describe(problemFromText(
                    tr("Warning: row %1 is left out. A ray or line needs two different points.")
                        .arg(rows_[i]),
                    {rows_[i]}, path_)));
        }
        return print(pairs.found);
    }

    [[nodiscard]] ExitStatus print(const std::vector<std::pair<int, int>>& pairs) const {
        TableOutput table(call_);
        table.row({"a", "b", "result", "x", "y", "x2", "y2"});
        table.flush();
        double done = 0;
        for (const auto& [first, second] : pairs) {
            showProgress(done++ / static_cast<double>(pairs.size()));
            if (call_.isSet("exact")) {
                writeRow(table, {first, second}, intersectAsFractions(lines_[first], lines_[second]),
                         &CsvWriter::fraction);
            } else {
                const Intersection result = intersectExactly(lines_[first], lines_[second]);
                if (result.point && !(std::isfinite(result.point->x) && std::isfinite(result.point->y)))
                    return fail(problemFromText(
                        tr("This line crosses the one in row %1 too far away for a number to say where.")
                            .arg(rows_[second]),
                        {rows_[first]}, path_));
                writeRow(table, {first, second}, result, &CsvWriter::number);
            }
            table.flush();
        }
        return table.finish();
    }

    template <typename Meeting, typename Write>
    void writeRow(CsvWriter& table, std::pair<int, int> pair, const Meeting& result, Write write) const {
        table.text(nameOf(pair.first)).text(nameOf(pair.second)).text(toQString(verdictName(result.verdict)));
        for (const auto& point : {result.point, result.end}) {
            if (point) {
                (table.*write)(point->x);
                (table.*write)(point->y);
            } else {
                table.blank().blank();
            }
        }
        table.endRow();
    }

    [[nodiscard]] QString nameOf(int index) const {
        return lines_[index].name.empty() ? QString::number(index + 1) : toQString(lines_[index].name);
    }

    const QCommandLineParser& call_;
    QString path_;
    Lines lines_;
    std::vector<int> rows_;
};

} // namespace

Command intersectCommand() {
    return IntersectCommand::description();
}

} // namespace motionlab
