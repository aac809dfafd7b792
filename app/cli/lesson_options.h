#pragma once

#include "app/cli/input_table.h"
#include "core/sim/workspace.h"

#include <QCommandLineParser>

// What the commands that run a lesson have in common.
namespace motionlab {

// A lesson's id, its folder, or saved work that was left at it.
Result<SharedLesson> findLesson(const QString& name);

Result<qint64> wholeOption(const QCommandLineParser& call, const QString& option, qint64 otherwise,
                           qint64 least, qint64 most);

// --step, --set, --seed, --rule, --input and --lines
QList<QCommandLineOption> runOptions();

struct PreparedRun {
    StepState state;
    InputTable inputs;
    // Where the rule came from, and how many lines of the program stand before that file's first.
    std::string ruleFile;
    int ruleLineOffset = 0;

    [[nodiscard]] rule::Input inputAt(int frame) const {
        return inputs.at(frame, state.activity.setup().input);
    }
    // With the file, line and frame.
    [[nodiscard]] QString describeFault(Problem fault, int frame) const;
};

// Opens the lesson that is the call's first argument, as the options above say. With `fromStart` it is at
// frame 0; otherwise it is as the window would open it.
Result<PreparedRun> prepareRun(const QCommandLineParser& call, bool fromStart);

} // namespace motionlab
