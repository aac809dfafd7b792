#include "core/sketch/machine.h"
#include "tests/bench/comparison.h"
#include "ui/paint/sketch/qt_platform.h"
#include "ui/session/storage/sketch_folder.h"

#include <QElapsedTimer>
#include <QProcess>

#include <ctime>

namespace motionlab::bench {
namespace {

constexpr int sketchFrames = 60;

QString testFile(const QString& name) {
    return QString::fromUtf8(MOTIONLAB_TESTS "/") + name;
}

QString sketchFile(const QString& name) {
    return testFile("bench/sketches/" + name + ".js");
}

struct Outcome {
    double milliseconds = 0;
    // The sketch's own check on its work.
    double sum = 0;
};

// With `paints`, only the second half counts, when the particles have spread out.
std::optional<Outcome> runOurs(const QString& name, bool paints) {
    const Result<SketchFolder> folder = SketchFolder::read(sketchFile(name));
    const Result<sketch::SharedProgram> program = folder ? sketch::compile(folder->source) : folder.problem();
    if (!program)
        return std::nullopt;
    sketch::Machine machine(*program,
                            {.platform = std::make_shared<QtPlatform>(nullptr), .keepsPictures = paints});
    std::optional<Problem> problem = machine.start();
    const int first = paints ? sketchFrames / 2 : 0;
    std::clock_t start = 0;
    for (int frame = 0; frame < sketchFrames && !problem; ++frame) {
        start = frame == first ? std::clock() : start;
        problem = machine.step({});
        if (paints)
            machine.flatten();
    }
    const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    const std::vector<std::string> names = machine.names();
    return problem
               ? std::nullopt
               : std::optional(Outcome{milliseconds / (sketchFrames - first),
                                       machine.read().at(std::ranges::find(names, "sum") - names.begin()).x});
}

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    return process.waitForFinished(-1) && process.exitCode() == 0 ? process.readAllStandardOutput()
                                                                  : QByteArray();
}

void ourSketch(benchmark::State& state, const char* name, bool paints) {
    for ([[maybe_unused]] auto iteration : state) {
        const std::optional<Outcome> ours = runOurs(name, paints);
        if (!ours)
            return state.SkipWithError("The sketch stopped.");
        state.counters["ms"] = ours->milliseconds;
    }
}

void peerSketch(benchmark::State& state, const char* name, const QStringList& script) {
    for ([[maybe_unused]] auto iteration : state) {
        const QByteArrayList figures =
            outputOf("node", script + QStringList{sketchFile(name), QString::number(sketchFrames)})
                .trimmed()
                .split(' ');
        const std::optional<Outcome> ours = runOurs(name, false);
        if (figures.size() != 2 || !ours || !qFuzzyCompare(figures[1].toDouble(), ours->sum))
            return state.SkipWithError("The peer did not run, or its sum is not ours.");
        state.counters["ms"] = figures[0].toDouble();
    }
}

void wholeRun(benchmark::State& state, const QString& program, const QStringList& arguments) {
    for ([[maybe_unused]] auto iteration : state) {
        QElapsedTimer clock;
        clock.start();
        if (outputOf(program, arguments).isEmpty())
            return state.SkipWithError("It printed nothing.");
        state.counters["wall ms"] = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    }
}

template <typename Function, typename... Arguments>
std::string once(const std::string& title, Function function, Arguments... arguments) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): Google Benchmark keeps it.
    benchmark::RegisterBenchmark(title.c_str(), function, arguments...)
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
    return title;
}

[[maybe_unused]] const bool sketchRows = [] {
    for (const char* name : {"particles", "flocking", "automaton", "tree", "pixels"})
        compare({std::string("a frame of the sketch ") + name + ", unpainted",
                 once(std::string("ourSketch/") + name, ourSketch, name, false),
                 once(std::string("jitlessSketch/") + name, peerSketch, name,
                      QStringList{"--jitless", testFile("bench/sketches/peers/bare.cjs")}),
                 1, Goal::TimesBetter, "ms"});
    compare({"a whole frame of a sketch of 10,000 particles",
             once("ourPaintedSketch", ourSketch, "particles", true),
             once("chromiumSketch", peerSketch, "particles", QStringList{testFile("web/p5-bench.js")}), 2,
             Goal::TimesBetter, "ms"});
    return compare(
        {"trace of a small sketch",
         once("ourSketchTrace", wholeRun, QString::fromUtf8(MOTIONLAB_PROGRAM),
              QStringList{"trace", sketchFile("small")}),
         once("nodeSketchStart", wholeRun, QString("node"), QStringList{testFile("web/p5-start.cjs")}), 0.1,
         Goal::WithinTimes, "wall ms"});
}();

} // namespace
} // namespace motionlab::bench
