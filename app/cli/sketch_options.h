#pragma once

#include "app/cli/command.h"
#include "app/cli/input_table.h"
#include "core/sim/sketch_work.h"
#include "core/sketch/machine.h"

// What the commands that run a sketch have in common.
namespace motionlab {

// Whether the call's first argument is a sketch. A lesson's id comes first.
bool callsSketch(const QCommandLineParser& call);
QCommandLineOption clockOption();
// One that compiles. The call may have only those options.
Result<SketchWork> sketchCalled(const QCommandLineParser& call, const QStringList& options);

// A sketch as the call's options set it up. What it prints, and its notes, go to standard error as they come.
class SketchRun {
public:
    // Runs the top level and setup().
    static Result<SketchRun> start(const QCommandLineParser& call, bool keepsPictures);

    // The problem's words name the frame.
    std::optional<Problem> step();
    // Tells of what would have stopped the sketch, had it been reached.
    void finish() const;
    sketch::Machine& machine() { return machine_; }

private:
    explicit SketchRun(sketch::Machine machine) : machine_(std::move(machine)) {}
    void report() const;

    sketch::Machine machine_;
    InputRows<sketch::Input> inputs_;
    sketch::Input resting_;
};

} // namespace motionlab
