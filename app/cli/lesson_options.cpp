#include "app/cli/lesson_options.h"

#include "app/cli/command.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/player/lesson_files.h"
#include "ui/session/player/library.h"
#include "ui/session/text/decoding.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

namespace motionlab {
namespace {

// Larger than any rule may be, so that the language's own message names the limit.
constexpr qint64 largestRuleFile = 4 << 20;
constexpr qint64 largestSeed = (qint64{1} << 53) - 1;

Problem inRuleFile(Problem problem, const std::string& file, int lineOffset) {
    if (!problem.file.empty())
        return problem;
    problem.file = file;
    problem.place.line = std::max(0, problem.place.line - lineOffset);
    return problem;
}

// Works through the options in the order in which they depend on each other.
class RunPreparer {
    Q_DECLARE_TR_FUNCTIONS(RunPreparer)

public:
    RunPreparer(const QCommandLineParser& call, SharedLesson lesson, int step)
        : call_(call), lesson_(std::move(lesson)), step_(step), options_{.size = lesson_->size},
          ruleFile_(lesson_->locate({}, lesson_->steps[step].ruleFile).file) {}

    static QList<QCommandLineOption> options() {
        return {
            QCommandLineOption("step", tr("Use this step's rule and values, not the main rule."), "N"),
            QCommandLineOption("set", tr("Set the starting value of a top-level name, width or height."),
                               "NAME=VALUE"),
            QCommandLineOption("seed", tr("The seed for random numbers."), "S"),
            QCommandLineOption("rule", tr("Replace the rule, or the body of its frame function."), "FILE"),
            QCommandLineOption("input", tr("A table of frame,mouseX,mouseY,mousePressed,keys."), "FILE"),
            QCommandLineOption("lines", tr("A table of lines, in place of the lesson's own."), "FILE"),
            encodingOption()};
    }

    Result<PreparedRun> prepare(bool fromStart) {
        for (const auto part : {&RunPreparer::readRule, &RunPreparer::readSettings, &RunPreparer::readSeed,
                                &RunPreparer::readLines, &RunPreparer::readInputs}) {
            if (auto problem = (this->*part)())
                return *problem;
        }
        options_.performsOpening = !fromStart && !call_.isSet("input");
        Result<StepState> state = openStep(lesson_, step_, options_);
        if (!state)
            return inRuleFile(state.problem(), ruleFile_, lineOffset_);
        return PreparedRun{std::move(*state), std::move(inputs_), ruleFile_, lineOffset_};
    }

    // Saved work is shown at its saved moment, unless the call needs a new run from its rule, seed and lines.
    Result<PreparedRun> prepareSaved(StepState saved, const QString& file, bool fromStart) {
        ruleFile_ = file.toStdString();
        const QStringList startingOptions{"set", "seed", "rule", "input", "lines", "frame"};
        const QStringList given = call_.optionNames();
        if (!fromStart &&
            std::ranges::none_of(startingOptions, [&](const QString& name) { return given.contains(name); }))
            return PreparedRun{std::move(saved), {}, ruleFile_};
        const rule::Setup& setup = saved.activity.setup();
        options_ = {setup.seed,  setup.size, setup.overrides, saved.activity.program(),
                    setup.lines, setup.input};
        Result<PreparedRun> prepared = prepare(fromStart);
        if (prepared)
            prepared->state.view = saved.view;
        return prepared;
    }

private:
    std::optional<Problem> readRule() {
        const Result<rule::SharedProgram> given =
            options_.program ? options_.program : stepProgram(*lesson_, lesson_->steps[step_]);
        if (!given)
            return given.problem();
        options_.program = *given;
        if (!call_.isSet("rule"))
            return std::nullopt;
        const Result<QString> text = readText(call_.value("rule"), largestRuleFile);
        if (!text)
            return text.problem();
        ruleFile_ = call_.value("rule").toStdString();
        const Result<rule::Replacement> replaced = rule::compileReplacement(**given, text->toStdString());
        if (!replaced)
            return inRuleFile(replaced.problem(), ruleFile_, 0);
        options_.program = replaced->program;
        lineOffset_ = replaced->lineOffset;
        for (const Problem& note : options_.program->notes)
            printNote(inRuleFile(note, ruleFile_, lineOffset_));
        return std::nullopt;
    }

    std::optional<Problem> readSettings() {
        const Result<std::vector<rule::NamedValue>> settings = settingOptions(call_);
        if (!settings)
            return settings.problem();
        for (const auto& [name, value] : *settings) {
            if (auto problem = set(name, value))
                return problemFromText("--set: " + translated(problem->message));
        }
        return std::nullopt;
    }

    std::optional<Problem> set(const std::string& name, rule::Value value) {
        std::map<std::string, rule::Value> examples{{"width", 640.0}, {"height", 480.0}};
        for (const rule::Column& column : options_.program->columns)
            examples[column.name] = 1.0;
        for (const rule::Declaration& each : options_.program->declarations) {
            const std::array<rule::Value, 4> byType{1.0, true, Vec2{2, 1}, Vec3{2, 1, 0}};
            if (each.type == rule::Type::List)
                examples.erase(each.name);
            else
                examples[each.name] = byType[static_cast<std::size_t>(each.type)];
        }
        const auto example = examples.find(name);
        if (example == examples.end()) {
            std::vector<std::string> names;
            names.reserve(examples.size());
            for (const auto& known : examples)
                names.push_back(known.first);
            return unknownWord(name, names, 0);
        }
        if (std::holds_alternative<bool>(example->second) &&
            (value == rule::Value(0.0) || value == rule::Value(1.0)))
            value = value == rule::Value(1.0);
        const bool isSize = (name == "width" || name == "height") && !options_.program->find(name);
        if (value.index() != example->second.index() || (isSize && std::get<double>(value) <= 0))
            return notLike(name + "=" + rule::sourceText(value),
                           name + "=" + rule::sourceText(example->second), 0);
        if (isSize) {
            (name == "width" ? options_.size->x : options_.size->y) = std::get<double>(value);
        } else {
            std::erase_if(options_.values,
                          [&](const rule::NamedValue& earlier) { return earlier.name == name; });
            options_.values.push_back({name, value});
        }
        return std::nullopt;
    }

    std::optional<Problem> readSeed() {
        const Result<qint64> seed = seedOption(call_);
        if (!seed)
            return seed.problem();
        if (call_.isSet("seed") || (step_ == 0 && !options_.seed))
            options_.seed = static_cast<std::uint64_t>(*seed);
        return std::nullopt;
    }

    std::optional<Problem> readLines() {
        if (!call_.isSet("lines"))
            return std::nullopt;
        Result<LineTable> table = openLineTable(call_, call_.value("lines"));
        if (!table)
            return table.problem();
        options_.lines = std::make_shared<const Lines>(std::move(table->lines));
        return std::nullopt;
    }

    std::optional<Problem> readInputs() {
        Result<InputTable> table = inputOption<rule::Input>(call_, *options_.size / 2);
        if (!table)
            return table.problem();
        inputs_ = std::move(*table);
        // Until its first row the pointer waits where that row has it, so that it does not seem to jump.
        if (!inputs_.rows.empty())
            options_.input = inputs_.at(0, {inputs_.rows.begin()->second.mouse});
        return std::nullopt;
    }

    const QCommandLineParser& call_;
    SharedLesson lesson_;
    int step_;
    StartOptions options_;
    InputTable inputs_;
    std::string ruleFile_;
    int lineOffset_ = 0;
};

} // namespace

Result<SharedLesson> findLesson(const QString& name) {
    // A user's own lesson or file may have had this name before the board did.
    if (name == boardsId && !QFileInfo(name).isFile() && !QDir(name).exists(toQString(descriptionFile)))
        return boardLesson(1);
    if (!namesSavedFile(name))
        return !builtInLesson(name) && QFileInfo(name).isDir() ? readLessonFolder(name) : builtInLesson(name);
    Result<Workspace> work = openWork(name);
    if (!work)
        return work.problem();
    return work->currentStep().activity.sharedLesson();
}

bool namesSavedFile(const QString& name) {
    return !builtInLesson(name) && (name == "-" || (QFileInfo::exists(name) && !QFileInfo(name).isDir()));
}

Result<Workspace> openWork(const QString& path) {
    Damage damage;
    const Result<File> file = readFile(path, largestSavedFile);
    Result<Workspace> work = file ? readWork(*file, damage) : file.problem();
    if (work)
        warnOf(damage, path);
    return work;
}

Result<LineTable> openLineTable(const QCommandLineParser& call, const QString& path) {
    const Result<File> file = readFile(path, maxTableBytes);
    Result<LineTable> table =
        file ? readLineTable(*file, call.value("encoding"), showProgress) : file.problem();
    for (const Problem& note : table ? table->notes : std::vector<Problem>())
        printWarning(describe(note));
    return table;
}

void warnOf(const Damage& damage, const QString& path) {
    if (damage.count > 0)
        printWarning(path + ": " + damage.text());
}

QCommandLineOption encodingOption() {
    return {
        "encoding",
        QCoreApplication::translate(
            "RunPreparer", "Read lines or answers in this encoding, such as Shift_JIS, without guessing."),
        "NAME"};
}

Result<qint64> wholeOption(const QCommandLineParser& call, const QString& option, qint64 otherwise,
                           qint64 least, qint64 most) {
    if (!call.isSet(option))
        return otherwise;
    const std::optional<double> number = parseNumber(call.value(option).toStdString());
    if (number && *number == std::floor(*number) && *number >= static_cast<double>(least) &&
        *number <= static_cast<double>(most))
        return static_cast<qint64>(*number);
    return problemFromText(
        QCoreApplication::translate("RunPreparer", "--%1 needs a whole number from %2 to %3, not “%4”.")
            .arg(option, QString::number(least), QString::number(most), call.value(option)));
}

Result<qint64> seedOption(const QCommandLineParser& call) {
    return wholeOption(call, "seed", 1, -largestSeed, largestSeed);
}

Result<std::vector<rule::NamedValue>> settingOptions(const QCommandLineParser& call) {
    std::vector<rule::NamedValue> settings;
    for (const QString& typed : call.values("set")) {
        const std::string setting = foldWidth(typed.toStdString());
        const std::size_t sign = setting.find('=');
        const std::optional<rule::Value> value =
            sign == std::string::npos ? std::nullopt : parseValue(setting.substr(sign + 1));
        if (!value)
            return problemFromText(
                QCoreApplication::translate("RunPreparer",
                                            "--set needs a name and a value, such as angle=30, not “%1”.")
                    .arg(typed));
        settings.push_back({std::string(trimmed(std::string_view(setting).substr(0, sign))), *value});
    }
    return settings;
}

QString frameText(const Message& message, int frame) {
    return QCoreApplication::translate("RunPreparer", "At frame %1: %2")
        .arg(QString::number(frame), translated(message));
}

QList<QCommandLineOption> runOptions() {
    return RunPreparer::options();
}

QString PreparedRun::describeFault(Problem fault, int frame) const {
    fault = inRuleFile(std::move(fault), ruleFile, ruleLineOffset);
    return describe(problemFromText(frameText(fault.message, frame), fault.place, toQString(fault.file)));
}

Result<PreparedRun> prepareRun(const QCommandLineParser& call, bool fromStart) {
    const QString name = call.positionalArguments().constFirst();
    std::optional<LessonState> saved;
    if (namesSavedFile(name)) {
        Result<Workspace> work = openWork(name);
        if (!work)
            return work.problem();
        saved = std::move(work->lessons.at(work->current));
    }
    const Result<SharedLesson> lesson = saved ? saved->lesson : findLesson(name);
    if (!lesson)
        return lesson.problem();
    const Result<qint64> step = wholeOption(call, "step", saved ? saved->step : 0, 1, (*lesson)->stepCount());
    if (!step)
        return step.problem();
    RunPreparer preparer(call, *lesson, static_cast<int>(*step));
    if (saved && saved->steps.contains(static_cast<int>(*step)))
        return preparer.prepareSaved(std::move(saved->steps.at(static_cast<int>(*step))), name, fromStart);
    return preparer.prepare(fromStart);
}

} // namespace motionlab
