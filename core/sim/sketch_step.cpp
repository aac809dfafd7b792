#include "core/sim/sketch_step.h"

#include "core/rule/work_limit.h"
#include "core/text/strings.h"

#include <algorithm>

namespace motionlab {
namespace {

class SketchTrial {
public:
    SketchTrial(const Lesson& lesson, const Step& step, std::shared_ptr<drawing::Platform> platform)
        : lesson_(lesson), step_(step), platform_(std::move(platform)),
          source_(sketchIn(lesson, step.sketchFile)) {}

    std::optional<Problem> perform(const Script& script) {
        std::optional<Problem> problem = start();
        for (auto gesture = script.begin(); !problem && gesture != script.end(); ++gesture)
            problem = act(*gesture);
        return problem;
    }

    [[nodiscard]] const sketch::Machine& machine() const { return *machine_; }
    [[nodiscard]] bool metGoal() const { return met_ == step_.goal->conditions.size(); }

private:
    std::optional<Problem> start() {
        const Result<sketch::SharedProgram> program = sketch::compile(source_);
        if (!program)
            return inSource(program.problem());
        const sketch::Setup setup{.platform = platform_, .keepsPictures = false, .workShare = 0.25};
        const std::optional<Problem> problem = machine_.emplace(*program, setup).start();
        input_ = {
            Vec2{std::floor(machine_->canvas().width / 2.0), std::floor(machine_->canvas().height / 2.0)}};
        return problem ? std::optional(inSource(*problem)) : std::nullopt;
    }

    std::optional<Problem> act(const Gesture& gesture) {
        std::string& text = source_.files.front().text;
        switch (gesture.kind) {
        case Gesture::Kind::Run: return run(gesture);
        case Gesture::Kind::Press: input_.button = sketch::Input::Button::Left; [[fallthrough]];
        case Gesture::Kind::Move: input_.mouse = std::get<Vec2>(gesture.value); return std::nullopt;
        case Gesture::Kind::Release: input_.button = sketch::Input::Button::None; return std::nullopt;
        case Gesture::Kind::Reset: return start();
        case Gesture::Kind::Rule:
            if (!lesson_.files.contains(gesture.subject))
                break;
            source_ = sketchIn(lesson_, gesture.subject);
            return start();
        case Gesture::Kind::Replace:
            if (text.find(gesture.subject) == std::string::npos)
                break;
            text.replace(text.find(gesture.subject), gesture.subject.size(), gesture.replacement);
            return start();
        default: break;
        }
        return lesson_.locate(
            {{TRANSLATABLE("core", "This step has no “%1” for the script to act on."), {gesture.subject}},
             {gesture.sourceLine}});
    }

    std::optional<Problem> run(const Gesture& gesture) {
        for (int frame = 0; frame < gesture.count; ++frame) {
            if (const std::optional<Problem> problem = machine_->step(input_))
                return inSource(*problem);
            met_ = step_.goal ? followSketchGoal(*step_.goal, *machine_, met_) : 0;
            // Most of its work is for drawing, which is left undone.
            rule::WorkLimit::charge(500 + machine_->workDone() / 4);
            if (rule::WorkLimit::passed())
                return gesture.sourceLine == 0
                           ? std::nullopt
                           : std::optional(lesson_.locate(rule::WorkLimit::refusal(gesture.sourceLine)));
        }
        return std::nullopt;
    }

    [[nodiscard]] Problem inSource(const Problem& problem) const {
        return lesson_.locate(problem, source_.files.front().name);
    }

    const Lesson& lesson_;
    const Step& step_;
    std::shared_ptr<drawing::Platform> platform_;
    sketch::Source source_;
    std::optional<sketch::Machine> machine_;
    sketch::Input input_;
    std::size_t met_ = 0;
};

class SketchVerifier {
public:
    SketchVerifier(const Lesson& lesson, const Step& step, const std::shared_ptr<drawing::Platform>& platform)
        : lesson_(lesson), step_(step), fresh_(lesson, step, platform) {}

    std::vector<Problem> verify() {
        const std::optional<SketchTrial> idle = leftAlone();
        const std::optional<Goal>& goal = step_.goal;
        if (step_.mistake || (step_.prediction && step_.prediction->choices.empty()) ||
            (goal && (goal->hold > 0 || !goal->probes.empty() || !goal->nearMisses.empty())))
            report(TRANSLATABLE(
                       "core",
                       "A step with a sketch can have only choices, facts and a goal of plain formulas."),
                   step_.line);
        if (!idle || !problems_.empty())
            return problems_;
        if (goal)
            verifyGoal(*goal, *idle);
        if (step_.prediction)
            verifyChoices(*step_.prediction);
        for (const Fact& fact : step_.facts) {
            if (const std::optional<SketchTrial> end = after(fact.trial);
                end && holds(*end, fact.condition) == false)
                report(TRANSLATABLE("core", "This fact is not true."), fact.condition.line);
        }
        return problems_;
    }

private:
    void report(std::string_view pattern, int line) {
        problems_.push_back(lesson_.locate({{pattern}, {line}}));
    }

    std::optional<SketchTrial> after(const Script& script) {
        SketchTrial trial = fresh_;
        if (const std::optional<Problem> problem = trial.perform(script)) {
            problems_.push_back(*problem);
            return std::nullopt;
        }
        return trial;
    }

    // This run is not the author's, so with a heavy sketch it is cut short and not refused.
    std::optional<SketchTrial> leftAlone() {
        const rule::WorkLimit share(rule::limits::scriptWork / 4 / std::ssize(lesson_.steps));
        return after({{.kind = Gesture::Kind::Run, .count = 300}});
    }

    std::optional<bool> holds(const SketchTrial& trial, const Entry& condition) {
        const Result<bool> held = holdsInSketch(trial.machine(), condition.value);
        if (!held)
            problems_.push_back(lesson_.locate({held.problem().message, {condition.line}}));
        return held ? std::optional(*held) : std::nullopt;
    }

    void verifyGoal(const Goal& goal, const SketchTrial& idle) {
        if (!std::ranges::all_of(goal.conditions,
                                 [&](const Entry& each) { return holds(idle, each).has_value(); }))
            return;
        if (idle.metGoal())
            report(TRANSLATABLE("core", "This goal is met without doing anything."), goal.line);
        else if (const std::optional<SketchTrial> solved = after(goal.solution); solved && !solved->metGoal())
            report(TRANSLATABLE("core", "The “solve” script does not meet this goal."), goal.line);
    }

    void verifyChoices(const Prediction& prediction) {
        const std::optional<SketchTrial> end = after(prediction.trial);
        int number = 0;
        for (const Entry& choice : prediction.choices) {
            const bool marked = ++number == prediction.answer;
            if (end && choice.line > 0 && holds(*end, choice) == !marked)
                report(marked
                           ? TRANSLATABLE("core",
                                          "This choice is marked as the answer, but it is not what happens.")
                           : TRANSLATABLE("core",
                                          "This choice is what happens, but it is not marked as the answer."),
                       choice.line);
        }
    }

    const Lesson& lesson_;
    const Step& step_;
    SketchTrial fresh_;
    std::vector<Problem> problems_;
};

} // namespace

sketch::Source sketchIn(const Lesson& lesson, const std::string& file) {
    return {file.ends_with(".pde") ? Dialect::Processing : Dialect::P5, {{file, lesson.files.at(file)}}};
}

Result<bool> holdsInSketch(const sketch::Machine& machine, std::string_view condition) {
    static const rule::SharedProgram empty = *rule::compile("");
    rule::Scope scope{.arguments = {{"frameCount", rule::Type::Number}}};
    std::vector<rule::Value> values{static_cast<double>(machine.frame())};
    for (const std::string& name : machine.names()) {
        const sketch::Part part =
            hasWord(condition, name) ? machine.part(name).value_or(sketch::Part()) : sketch::Part();
        const bool isVector = part.kind == sketch::Part::Kind::Vector;
        if (!isVector && part.kind != sketch::Part::Kind::Number && part.kind != sketch::Part::Kind::List)
            continue;
        scope.arguments.push_back({name, isVector ? rule::Type::Vector2 : rule::Type::Number});
        values.push_back(isVector ? rule::Value(part.numbers) : part.numbers.x);
    }
    const Result<rule::Expression> formula = rule::Expression::compile(empty, condition, scope);
    if (!formula)
        return formula.problem();
    if (formula->type() != rule::Type::Boolean)
        return notLike(condition, "x > 100", 0);
    const Vec2 size{static_cast<double>(machine.canvas().width),
                    static_cast<double>(machine.canvas().height)};
    const Result<rule::Machine> stage =
        rule::Machine::start(empty, {.size = size, .input = {machine.input().mouse}});
    return stage && formula->evaluate(*stage, values) == rule::Value(true);
}

std::size_t followSketchGoal(const Goal& goal, const sketch::Machine& machine, std::size_t met) {
    for (; met < goal.conditions.size(); ++met) {
        if (const Result<bool> held = holdsInSketch(machine, goal.conditions[met].value); !held || !*held)
            break;
    }
    return met;
}

int framesIn(const Script& script) {
    int frames = 0;
    for (const Gesture& gesture : script)
        frames += gesture.kind == Gesture::Kind::Run ? gesture.count : 0;
    return frames;
}

std::vector<Problem> verifySketchStep(const Lesson& lesson, const Step& step,
                                      const std::shared_ptr<drawing::Platform>& platform) {
    return SketchVerifier(lesson, step, platform).verify();
}

} // namespace motionlab
