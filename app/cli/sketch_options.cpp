#include "app/cli/sketch_options.h"

#include "app/cli/lesson_options.h"
#include "core/lesson/sections.h"
#include "core/text/strings.h"
#include "ui/paint/sketch/qt_platform.h"
#include "ui/session/player/library.h"
#include "ui/session/sketches/sketch_on_disk.h"
#include "ui/session/storage/sketch_folder.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QDateTime>

namespace motionlab {
namespace {

struct SketchOptions {
    Q_DECLARE_TR_FUNCTIONS(SketchOptions)
};

Result<std::vector<sketch::Setting>> readSettings(const QCommandLineParser& call) {
    const Result<std::vector<rule::NamedValue>> given = settingOptions(call);
    if (!given)
        return given.problem();
    std::vector<sketch::Setting> settings;
    for (const auto& [name, value] : *given) {
        if (const Vec2* vector = std::get_if<Vec2>(&value))
            settings.insert(settings.end(), {{name + ".x", vector->x}, {name + ".y", vector->y}});
        else if (std::holds_alternative<Vec3>(value))
            return notLike(name + "=" + rule::sourceText(value), name + "=vec(2, 1)", 0);
        else
            settings.push_back({name, std::holds_alternative<bool>(value) ? std::get<bool>(value)
                                                                          : std::get<double>(value)});
    }
    return settings;
}

// Only a run shows what a name of JavaScript's holds.
std::optional<Problem> checkSettings(const std::vector<sketch::Setting>& settings,
                                     const sketch::Machine& machine) {
    for (const sketch::Setting& setting : settings)
        if (const std::vector<std::string> known = machine.settable();
            std::ranges::count(known, setting.name) == 0)
            return problemFromText("--set: " + translated(unknownWord(setting.name, known, 0).message));
    return std::nullopt;
}

Result<double> readClock(const QCommandLineParser& call) {
    const QDateTime time = call.isSet("clock") ? QDateTime::fromString(call.value("clock"), Qt::ISODate)
                                               : QDateTime::currentDateTime();
    if (!time.isValid())
        return problemFromText(
            SketchOptions::tr("--clock needs a date and a time, such as 2030-04-01T09:30:00, not “%1”.")
                .arg(call.value("clock")));
    constexpr double millisecondsInDay = 86'400'000;
    return static_cast<double>(QDate(1970, 1, 1).daysTo(time.date())) * millisecondsInDay +
           time.time().msecsSinceStartOfDay();
}

Problem atFrame(const Problem& problem, int frame) {
    return problemFromText(frameText(problem.message, frame), problem.place, toQString(problem.file));
}

} // namespace

bool callsSketch(const QCommandLineParser& call) {
    const QString name = call.positionalArguments().constFirst();
    return namesSketch(name) && (name.contains('.') || name.contains('/') || !builtInLesson(name));
}

QCommandLineOption clockOption() {
    return {"clock", SketchOptions::tr("A sketch's date and time at frame 0; now unless given."), "TIME"};
}

Result<SketchWork> sketchCalled(const QCommandLineParser& call, const QStringList& options) {
    for (const QString& option : call.optionNames())
        if (!options.contains(option))
            return problemFromText(
                SketchOptions::tr("--%1 is for a lesson, and this is a sketch.").arg(option));
    const Result<SketchFolder> folder = SketchFolder::read(call.positionalArguments().constFirst());
    const Result<sketch::SharedProgram> program = folder ? sketch::compile(folder->source) : folder.problem();
    if (!program)
        return program.problem();
    return workOf(*folder, call.positionalArguments().constFirst());
}

Result<SketchRun> SketchRun::start(const QCommandLineParser& call, bool keepsPictures) {
    for (const QString& option : call.optionNames())
        if (QStringList{"step", "rule", "lines", "encoding", "size", "window", "theme"}.contains(option))
            return problemFromText(
                SketchOptions::tr("--%1 is for a lesson, and this is a sketch.").arg(option));
    const Result<qint64> seed = seedOption(call);
    const Result<double> clock = seed ? readClock(call) : seed.problem();
    const Result<std::vector<sketch::Setting>> settings = clock ? readSettings(call) : clock.problem();
    const Result<SketchFolder> folder =
        settings ? SketchFolder::read(call.positionalArguments().constFirst()) : settings.problem();
    const Result<sketch::SharedProgram> program = folder ? sketch::compile(folder->source) : folder.problem();
    if (!program)
        return program.problem();
    for (const Problem& note : (*program)->notes)
        printNote(note);
    const auto platform = std::make_shared<QtPlatform>(
        [files = *folder](const QString& name) { return files.file(name); }, needFonts);
    SketchRun run({*program, {platform, *seed, *settings, *clock, keepsPictures}});
    const std::optional<Problem> problem = run.machine_.start();
    run.report();
    if (const std::optional<Problem> fault = problem ? problem : checkSettings(*settings, run.machine_))
        return *fault;
    const drawing::Drawing& canvas = run.machine_.canvas();
    run.resting_.mouse = {std::floor(canvas.width / 2.0), std::floor(canvas.height / 2.0)};
    Result<InputRows<sketch::Input>> inputs = inputOption<sketch::Input>(call, run.resting_.mouse);
    if (!inputs)
        return inputs.problem();
    run.inputs_ = std::move(*inputs);
    // Until its first row the pointer waits where that row has it, so that it does not seem to jump.
    if (!run.inputs_.rows.empty())
        run.resting_.mouse = run.inputs_.rows.begin()->second.mouse;
    return run;
}

std::optional<Problem> SketchRun::step() {
    const int frame = machine_.frame() + 1;
    const std::optional<Problem> problem = machine_.step(inputs_.at(frame, resting_));
    report();
    return problem ? std::optional(atFrame(*problem, frame)) : std::nullopt;
}

void SketchRun::report() const {
    if (!machine_.printed().empty())
        printAside(machine_.printed());
    for (const Problem& note : machine_.notes())
        printNote(note);
}

void SketchRun::finish() const {
    for (const Problem& stop : machine_.program()->stops)
        printNote(
            problemFromText(SketchOptions::tr("The sketch would stop here. %1").arg(translated(stop.message)),
                            stop.place, toQString(stop.file)));
}

} // namespace motionlab
