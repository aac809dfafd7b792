#include "core/sim/verify.h"

#include "core/lesson/switches.h"
#include "core/sim/perform.h"

#include <algorithm>

namespace motionlab {
namespace {

constexpr int idleFrames = 300;

class StepVerifier {
public:
    StepVerifier(const Activity& start, std::vector<Problem>& problems)
        : start_(start), lesson_(start.lesson()), step_(start.step()), problems_(problems) {}

    void verify() {
        verifyControls();
        verifyHandles();
        if (start_.stepNumber() > 0) {
            for (const auto& [code, text] : lesson_.texts)
                verifyText(text, code + ".md");
        }
        verifyOpening();
        const Activity idle =
            after({{.kind = Gesture::Kind::Run, .count = start_.program()->moves ? idleFrames : 1}});
        if (idle.fault() && !step_.mistake)
            problems_.push_back(lesson_.locate(*idle.fault(), step_.ruleFile));
        if (step_.goal)
            verifyGoal(*step_.goal, idle);
        if (step_.prediction)
            verifyPrediction(*step_.prediction);
        if (step_.mistake)
            verifyMistake(*step_.mistake);
        for (const Fact& fact : step_.facts) {
            if (!holds(after(fact.trial), fact.condition))
                report({TRANSLATABLE("core", "This fact is not true.")}, fact.condition.line);
        }
    }

private:
    void report(Message message, int line) {
        problems_.push_back(lesson_.locate({std::move(message), {line}}));
    }

    void run(const Script& script, Activity& activity) {
        if (auto problem = perform(script, activity))
            problems_.push_back(*problem);
        if (activity.textProblem() && !script.empty())
            report(activity.textProblem()->message, script.back().sourceLine);
    }

    Activity after(const Script& script) {
        Activity activity = start_;
        run(script, activity);
        return activity;
    }

    bool fits(const Activity& activity, const Entry& formula, std::optional<rule::Type> type,
              const rule::Scope& scope = {}) {
        const auto& compiled = activity.formulas().compiled(activity.program(), formula.value, scope);
        if (!compiled)
            report(compiled.problem().message, formula.line);
        else if (type && compiled->type() != type)
            problems_.push_back(lesson_.locate(
                notLike(formula.value, type == rule::Type::Boolean ? "x > 100" : "vec(x, y)", formula.line)));
        return static_cast<bool>(compiled);
    }

    bool holds(const Activity& activity, const Entry& condition) {
        if (condition.value == "fault")
            return activity.fault().has_value();
        return fits(activity, condition, rule::Type::Boolean) &&
               activity.formulas().holds(activity.machine(), condition.value);
    }

    void requireName(const std::string& name, int line) {
        if (start_.machine().get(name))
            return;
        std::vector<std::string> names;
        for (const rule::Column& column : start_.program()->columns)
            names.push_back(column.name);
        problems_.push_back(lesson_.locate(unknownWord(name, names, line)));
    }

    void verifyControls() {
        for (const std::string& control : step_.controls) {
            const Quantity* quantity = lesson_.quantity(control);
            const std::optional<rule::Value> value = start_.machine().get(control);
            if (const Button* button = lesson_.button(control))
                after(button->script);
            else if (lesson_.hasSwitch(control) &&
                     switchIsOn(lesson_.files.find(mainRuleFile)->second, control))
                continue;
            else if (value && !std::holds_alternative<bool>(*value) && !(quantity && quantity->slider))
                report({TRANSLATABLE("core", "“%1” is a control, so [name %1] needs a slider."), {control}},
                       step_.line);
            else
                requireName(control, step_.line);
        }
        for (const std::string& name : step_.plot.names)
            requireName(name, step_.line);
        if (!step_.plot.against.empty())
            requireName(step_.plot.against, step_.line);
    }

    void verifyHandles() {
        for (const Handle& handle : lesson_.handles) {
            if (start_.stepNumber() == 0 || !step_.shown.contains(handle.id))
                continue;
            fits(start_, handle.at, rule::Type::Vector2);
            if (!handle.when.value.empty())
                fits(start_, handle.when, rule::Type::Boolean);
            for (const Entry& set : handle.sets) {
                requireName(set.key, set.line);
                fits(start_, set, std::nullopt, handleScope());
            }
        }
    }

    void verifyOpening() {
        Result<Activity> bare =
            Activity::open(start_.sharedLesson(), start_.stepNumber(), {.performsOpening = false});
        if (bare)
            run(step_.opening, *bare);
    }

    void verifyText(const LessonText& text, const std::string& file) {
        const int line = std::max(1, text.passage(step_.id).line);
        const auto lacks = [&](const std::string& what) {
            problems_.push_back(lesson_.locate(
                {{TRANSLATABLE("core", "Step “%1” needs “%2”."), {step_.id, what}}, {line}}, file));
        };
        const auto require = [&](const std::string& part) {
            if (text.passage(step_.id + "/" + part).markdown.empty())
                lacks("### " + part);
        };
        if (text.passage(step_.id).markdown.empty() || text.passage(step_.id).title.empty())
            lacks("## " + step_.id + ": …");
        if (step_.goal)
            require("try");
        if (step_.prediction) {
            require("question");
            require("reason");
            if (text.items(step_.id + "/choices").size() != step_.prediction->choices.size())
                lacks("### choices (" + std::to_string(step_.prediction->choices.size()) + ")");
        }
    }

    [[nodiscard]] bool isOffered(const Gesture& gesture) const {
        switch (gesture.kind) {
        case Gesture::Kind::Set:
        case Gesture::Kind::Switch:
        case Gesture::Kind::Button: return std::ranges::count(step_.controls, gesture.subject) > 0;
        case Gesture::Kind::Drag: return step_.shown.contains(gesture.subject);
        case Gesture::Kind::Line: return lesson_.scene != SceneKind::Stage;
        default: return true;
        }
    }

    void verifyGoal(const Goal& goal, const Activity& idle) {
        const int line = goal.conditions.front().line;
        if (idle.goalMet())
            report({TRANSLATABLE("core", "This goal is met without doing anything.")}, line);
        for (const Gesture& gesture : goal.solution) {
            if (!isOffered(gesture))
                report({TRANSLATABLE("core", "This step has no “%1” for the script to act on."),
                        {gesture.subject}},
                       gesture.sourceLine);
        }
        const Activity solved = after(goal.solution);
        for (const Entry& condition : goal.conditions)
            fits(solved, condition, rule::Type::Boolean);
        if (!solved.goalMet())
            report({TRANSLATABLE("core", "The “solve” script does not meet this goal.")}, line);
    }

    void verifyPrediction(const Prediction& prediction) {
        const Activity end = after(prediction.trial);
        if (prediction.choices.empty())
            fits(end, prediction.marker, rule::Type::Vector2);
        int number = 0;
        for (const Entry& choice : prediction.choices) {
            const bool marked = ++number == prediction.answer;
            if (holds(end, choice) == marked)
                continue;
            report({marked ? TRANSLATABLE("core",
                                          "This choice is marked as the answer, but it is not what happens.")
                           : TRANSLATABLE(
                                 "core", "This choice is what happens, but it is not marked as the answer.")},
                   choice.line);
        }
    }

    void verifyMistake(const Mistake& mistake) {
        if (!holds(after(mistake.trial), mistake.symptom))
            report({TRANSLATABLE("core", "The broken rule does not show this symptom.")},
                   mistake.symptom.line);
        Activity fixed =
            after({{.kind = Gesture::Kind::Rule, .subject = mistake.fixedRule, .sourceLine = step_.line},
                   {.kind = Gesture::Kind::Reset}});
        run(mistake.trial, fixed);
        if (holds(fixed, mistake.symptom))
            report({TRANSLATABLE("core", "The fixed rule still shows this symptom.")}, mistake.symptom.line);
    }

    const Activity& start_;
    const Lesson& lesson_;
    const Step& step_;
    std::vector<Problem>& problems_;
};

} // namespace

std::vector<Problem> verifyLesson(const SharedLesson& lesson) {
    std::vector<Problem> problems;
    for (int number = 0; number <= lesson->stepCount(); ++number) {
        if (const Result<Activity> activity = Activity::open(lesson, number))
            StepVerifier(*activity, problems).verify();
        else
            problems.push_back(activity.problem());
    }
    return problems;
}

} // namespace motionlab
