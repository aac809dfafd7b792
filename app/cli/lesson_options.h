#pragma once

#include "app/cli/input_table.h"
#include "core/sim/workspace.h"
#include "ui/session/files/document.h"
#include "ui/session/storage/storage.h"
#include "ui/session/tables/line_table.h"
#include "ui/session/text/language.h"

#include <QCommandLineParser>

// What the commands that run a lesson have in common.
namespace motionlab {

// A lesson's id, its folder, or saved work that was left at it.
Result<SharedLesson> findLesson(const QString& name);

// Whether the name is a file's, and no lesson's id.
bool namesSavedFile(const QString& name);
// These warn of what was left out or guessed.
Result<Workspace> openWork(const QString& path);
Result<LineTable> openLineTable(const QCommandLineParser& call, const QString& path);
void warnOf(const Damage& damage, const QString& path);

QCommandLineOption encodingOption();
Result<qint64> wholeOption(const QCommandLineParser& call, const QString& option, qint64 otherwise,
                           qint64 least, qint64 most);

Result<qint64> seedOption(const QCommandLineParser& call);
Result<std::vector<rule::NamedValue>> settingOptions(const QCommandLineParser& call);

// Empty without --input.
template <typename Input>
Result<InputRows<Input>> inputOption(const QCommandLineParser& call, Vec2 pointer) {
    if (!call.optionNames().contains("input"))
        return InputRows<Input>();
    const Result<QString> text = readText(call.value("input"), maxTableBytes);
    Result<InputRows<Input>> table = text ? readInputTable<Input>(*text, pointer) : text.problem();
    return table ? table : inFile(table.problem(), call.value("input"));
}

QString frameText(const Message& message, int frame);

// --step, --set, --seed, --rule, --input, --lines and --encoding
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
