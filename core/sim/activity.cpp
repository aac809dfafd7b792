#include "core/sim/activity.h"

#include "core/rule/work_limit.h"
#include "core/sim/perform.h"
#include "core/text/numbers.h"
#include "core/text/strings.h"

#include <algorithm>
#include <utility>

namespace motionlab {
namespace {

// Carries a slider's change into text that is half typed, if the line that it changed is still there.
std::string withChangedLine(std::string text, std::string_view before, std::string_view after) {
    const std::vector<std::string_view> oldLines = split(before, '\n');
    const std::vector<std::string_view> newLines = split(after, '\n');
    const auto [was, is] = std::ranges::mismatch(oldLines, newLines);
    if (was == oldLines.end() || oldLines.size() != newLines.size())
        return text;
    if (const std::size_t place = text.find(*was); place != std::string::npos)
        text.replace(place, was->size(), *is);
    return text;
}

// A drag gives short decimals, so that the number written into the rule is one that can be read.
double tidy(double number, int decimals) {
    return parseNumber(roundedDecimal(number, decimals)).value_or(number);
}

double snapped(double number, double step) {
    return tidy(std::round(number / step) * step, 9);
}

} // namespace

Result<rule::SharedProgram> stepProgram(const Lesson& lesson, const Step& step, std::string_view ruleFile) {
    const std::string_view name = ruleFile.empty() ? step.ruleFile : ruleFile;
    const auto file = lesson.files.find(name);
    if (file == lesson.files.end())
        return lesson.locate(
            {{TRANSLATABLE("core", "The lesson's folder has no file “%1”."), {std::string(name)}},
             {step.line}});
    // A released lesson keeps opening. Verifying names a function of its that never runs.
    Result<rule::SharedProgram> program = rule::compileSaved(file->second);
    for (auto value = step.values.begin(); program && value != step.values.end(); ++value) {
        const std::optional<std::string> text = rule::withStartingValue(**program, *value);
        const auto line = [&] { return lesson.lineOf(value->name, step.line + 1); };
        if (rule::WorkLimit::passed())
            return lesson.locate(rule::WorkLimit::refusal(line()));
        if (!text)
            return lesson.locate({{TRANSLATABLE("core", "%1 has no name “%2” that can be set to %3."),
                                   {file->first, value->name, rule::sourceText(value->value)}},
                                  {line()}});
        program = rule::compileSaved(*text);
    }
    return program ? program : lesson.locate(program.problem(), name);
}

Result<Activity> Activity::open(SharedLesson lesson, int stepNumber, const StartOptions& options) {
    if (stepNumber < 0 || stepNumber > lesson->stepCount())
        return Problem{{TRANSLATABLE("core", "“%1” has steps 1 to %2, and no step %3."),
                        {lesson->id, std::to_string(lesson->stepCount()), std::to_string(stepNumber)}}};
    const Step& step = lesson->steps[stepNumber];
    const rule::WorkLimit limit;
    const Result<rule::SharedProgram> original = stepProgram(*lesson, step);
    if (!original)
        return original.problem();
    const Vec2 size = options.size.value_or(lesson->size);
    rule::Setup setup{size, options.seed.value_or(step.seed), options.values,
                      options.lines ? options.lines : step.lines,
                      options.input.value_or(rule::Input{size / 2})};
    Result<rule::Machine> start = rule::Machine::start(options.program ? options.program : *original, setup);
    if (!start)
        return options.program ? start.problem() : lesson->locate(start.problem(), step.ruleFile);
    Activity activity(std::move(lesson), stepNumber, *original, std::move(setup), std::move(*start));
    activity.watchesGoal_ = options.watchesGoal;
    if (const auto problem = options.performsOpening ? activity.begin() : std::nullopt;
        problem && rule::WorkLimit::passed())
        return *problem;
    return activity;
}

Activity::Activity(SharedLesson lesson, int stepNumber, rule::SharedProgram original, rule::Setup setup,
                   rule::Machine start)
    : lesson_(std::move(lesson)), stepNumber_(stepNumber), formulas_(lesson_->definitions),
      original_(std::move(original)), program_(start.program()), text_(program_->source),
      setup_(std::move(setup)), run_(std::move(start), lesson_) {}

void Activity::setText(std::string text) {
    if (text != text_) {
        endTyping();
        setDraft(std::move(text));
    }
    runDraft();
}

void Activity::type(std::string text) {
    if (!beforeTyping_ || beforeTyping_->machine.frame() < run_.firstFrame()) {
        beforeTyping_ = {machine(), program_, goal_, run_.revision()};
    } else if (run_.frame() != beforeTyping_->machine.frame() || run_.revision() != beforeTyping_->revision) {
        moveTo(beforeTyping_->machine.frame());
        run_.change([this](rule::Machine& machine) {
            machine = beforeTyping_->machine;
            return std::nullopt;
        });
        beforeTyping_->revision = run_.revision();
        program_ = beforeTyping_->program;
        if (!goalMet())
            goal_ = beforeTyping_->goal;
    }
    fault_.reset();
    setDraft(std::move(text));
}

void Activity::setDraft(std::string text) {
    text_ = std::move(text);
    textProblem_.reset();
    hasDraft_ = text_ != program_->source;
    const Result<rule::SharedProgram> program = rule::compile(text_);
    draft_ = program ? *program : nullptr;
}

std::optional<rule::Machine> Activity::preview() const {
    if (!hasDraft_ || !draft_)
        return std::nullopt;
    rule::Machine drafted = machine();
    if (drafted.load(draft_) || rule::Machine(drafted).step(drafted.input()))
        return std::nullopt;
    return drafted;
}

void Activity::runDraft() {
    if (!std::exchange(hasDraft_, false))
        return;
    if (!draft_) {
        textProblem_ = rule::compile(text_).problem();
        return;
    }
    const rule::SharedProgram lastGood = std::exchange(program_, std::move(draft_));
    if (!change({}, GoalWatch::Event::Rewrite)) {
        program_ = lastGood;
        textProblem_ = std::exchange(fault_, std::nullopt);
    }
}

std::optional<rule::Value> Activity::setting(std::string_view name) const {
    const rule::Declaration* declaration = program_->find(name);
    const bool overridden = std::ranges::count(setup_.overrides, name, &rule::NamedValue::name) > 0;
    return declaration && declaration->literal && !overridden ? declaration->literal : machine().get(name);
}

void Activity::adjust(const rule::NamedValue& setting) {
    const rule::Declaration* declaration = program_->find(setting.name.substr(0, setting.name.find('.')));
    if (!declaration)
        return;
    endTyping();
    const Quantity* quantity = lesson_->quantity(setting.name);
    const rule::SharedProgram before = program_;
    if (!declaration->assigned || (quantity && quantity->slider)) {
        const std::string rewritten = rule::withStartingValue(*program_, setting).value_or(program_->source);
        if (const Result<rule::SharedProgram> program = rule::compileSaved(rewritten);
            program && rewritten != before->source)
            program_ = *program;
    }
    if (!change([&](rule::Machine& machine) { return machine.set(setting); })) {
        program_ = before;
        return;
    }
    std::erase_if(setup_.overrides, [&](const rule::NamedValue& old) { return old.name == setting.name; });
    if (hasDraft_)
        setDraft(withChangedLine(text_, before->source, program_->source));
    else
        text_ = textProblem_ ? withChangedLine(text_, before->source, program_->source) : program_->source;
}

void Activity::dragHandle(const Handle& handle, Vec2 pointer) {
    const std::array arguments{
        rule::Value(Vec2{snapped(pointer.x, handle.snap), snapped(pointer.y, handle.snap)})};
    // All are worked out first, so that one setting does not move the ground under the next.
    std::vector<rule::NamedValue> settings;
    for (const Entry& set : handle.sets) {
        const auto& formula = formulas_.compiled(machine().program(), set.value, handleScope());
        std::optional<rule::Value> value = formula ? formula->evaluate(machine(), arguments) : std::nullopt;
        if (!value)
            continue;
        const Quantity* quantity = lesson_->quantity(set.key);
        if (auto* number = std::get_if<double>(&*value))
            *number =
                quantity && quantity->slider ? snapped(*number, quantity->slider->step) : tidy(*number, 3);
        else if (auto* vector = std::get_if<Vec2>(&*value))
            *vector = {tidy(vector->x, 3), tidy(vector->y, 3)};
        settings.push_back({set.key, *value});
    }
    for (const rule::NamedValue& each : settings)
        adjust(each);
}

void Activity::setLines(SharedLines lines) {
    endTyping();
    setup_.lines = std::move(lines);
    bringUpToDate();
}

bool Activity::bringUpToDate() {
    return runIsCurrent() || change();
}

bool Activity::advance(const rule::Input& input) {
    if (!bringUpToDate())
        return false;
    fault_ = run_.advance(input);
    if (fault_)
        return false;
    moveGhost();
    watchGoal(GoalWatch::Event::Frame);
    return true;
}

bool Activity::playOn(const rule::Input& input) {
    if (!willReplay())
        return advance(input);
    moveTo(run_.frame() + 1);
    watchGoal(GoalWatch::Event::Frame);
    return true;
}

bool Activity::willReplay() const {
    return run_.frame() < run_.lastFrame() && runIsCurrent();
}

void Activity::seek(int frame) {
    endTyping();
    moveTo(frame);
}

void Activity::moveTo(int frame) {
    fault_.reset();
    run_.seek(frame);
    moveGhost();
}

void Activity::restart() {
    restart(setup_);
}

void Activity::restart(const rule::Setup& setup) {
    runDraft();
    endTyping();
    Result<rule::Machine> start = rule::Machine::start(program_, setup);
    if (!start) {
        fault_ = start.problem();
        return;
    }
    setup_ = setup;
    setup_.lines = start->lines();
    run_ = Run(std::move(*start), lesson_);
    fault_.reset();
    moveGhost();
    begin();
    watchGoal(GoalWatch::Event::Restart);
}

void Activity::resume(Run run, rule::SharedProgram program, std::string text, const rule::Setup& setup) {
    run_ = std::move(run);
    program_ = std::move(program);
    setup_ = setup;
    if (!setup_.lines)
        setup_.lines = machine().lines();
    fault_.reset();
    endTyping();
    goal_ = {};
    setDraft(std::move(text));
    if (!draft_)
        runDraft();
    moveGhost();
}

void Activity::setGhost(std::optional<Run> ghost) {
    ghost_ = std::move(ghost);
    if (ghost_)
        ghost_->shrinkTo(Run::mostBytes / 4);
    moveGhost();
}

bool Activity::runIsCurrent() const {
    return machine().program() == program_ && machine().lines() == setup_.lines;
}

bool Activity::change(const std::function<std::optional<Problem>(rule::Machine&)>& apply,
                      GoalWatch::Event event) {
    // After a seek the machine may hold an older rule or older lines than the ones being edited.
    fault_ = run_.change([&](rule::Machine& machine) {
        std::optional<Problem> problem;
        if (machine.program() != program_)
            problem = machine.load(program_);
        if (!problem && machine.lines() != setup_.lines)
            problem = machine.setLines(setup_.lines);
        return problem || !apply ? problem : apply(machine);
    });
    if (!fault_)
        watchGoal(event);
    return !fault_;
}

std::optional<Problem> Activity::begin() {
    if (std::exchange(opening_, true))
        return std::nullopt;
    std::optional<Problem> problem = perform(step().opening, *this);
    opening_ = false;
    return problem;
}

void Activity::moveGhost() {
    if (!ghost_)
        return;
    ghost_->seek(run_.frame());
    while (ghost_->frame() < run_.frame() && !ghost_->advance(run_.moment(ghost_->frame() + 1).input))
        ghost_->shrinkTo(Run::mostBytes / 4);
}

void Activity::watchGoal(GoalWatch::Event event) {
    if (watchesGoal_ && !opening_)
        goal_.watch(*this, event);
}

rule::Scope handleScope() {
    return {.arguments = {{"pointer", rule::Type::Vector2}}};
}

} // namespace motionlab
