#include "app/cli/command.h"
#include "app/cli/lesson_options.h"
#include "app/cli/sketch_options.h"
#include "app/cli/table_output.h"
#include "app/cli/trace_sketch.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>

namespace motionlab {
namespace {

constexpr int defaultTraceFrames = 100;
constexpr int mostTraceFrames = 100'000'000;

ExitStatus trace(const QCommandLineParser& call) {
    const Result<qint64> frames = wholeOption(call, "frames", defaultTraceFrames, 0, mostTraceFrames);
    if (!frames)
        return fail(frames.problem());
    if (callsSketch(call))
        return traceSketch(call, static_cast<int>(*frames));
    const Result<PreparedRun> prepared = prepareRun(call, true);
    if (!prepared)
        return fail(prepared.problem());

    // Nothing is rewound here, so the machine runs without a timeline and memory stays flat.
    rule::Machine machine = prepared->state.activity.machine();
    const std::vector<rule::Column> columns = machine.program()->columns;
    TableOutput table(call);
    table.text("frame");
    for (const rule::Column& column : columns) {
        if (!column.constant)
            table.text(toQString(column.name));
    }
    table.endRow();

    std::vector<double> values(columns.size());
    for (int frame = 0; frame <= *frames; ++frame) {
        if (const auto fault = frame == 0 ? std::nullopt : machine.step(prepared->inputAt(frame)))
            return table.finish(fail(prepared->describeFault(*fault, frame)));
        machine.readColumns(values);
        table.number(frame);
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (!columns[i].constant)
                table.number(values[i]);
        }
        table.endRow();
        table.flush();
        showProgress(frame / static_cast<double>(*frames + 1));
    }
    return table.finish();
}

} // namespace

Command traceCommand() {
    const QCommandLineOption frames(
        "frames", QCoreApplication::translate("TraceCommand", "How many frames to run; 100 unless given."),
        "N");
    return {.name = "trace",
            .arguments = "LESSON|SKETCH [--frames N]",
            .summary = QCoreApplication::translate(
                "TraceCommand", "Print a lesson's or a sketch's variables, a row for each frame."),
            .options = QList{frames, TableOutput::option(), clockOption()} + runOptions(),
            .leastArguments = 1,
            .mostArguments = 1,
            .run = trace};
}

} // namespace motionlab
