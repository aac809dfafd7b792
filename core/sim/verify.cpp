#include "core/sim/verify.h"

#include "core/lesson/references.h"
#include "core/rule/work_limit.h"
#include "core/sim/perform.h"

#include <algorithm>

namespace motionlab {
namespace {

constexpr int idleFrames = 300;
// Of finding a mistaken name's line, and the nearest right one.
constexpr int costOfNaming = 1'000'000;

// Ends verifying, since whatever was found after it would be untrue.
struct Overworked {
    Problem problem;
};

void stopIfOverworked(const Lesson& lesson, int line) {
    if (rule::WorkLimit::passed())
        throw Overworked{lesson.locate(rule::WorkLimit::refusal(line))};
}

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
        // What it asks is about its sketch, which verifySketchStep() runs.
        if (!step_.sketchFile.empty())
            return;
        verifyOpening();
        const Activity idle = leftAlone();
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
        const std::optional<Problem> problem = perform(script, activity);
        stopIfOverworked(lesson_, problem ? problem->place.line : step_.line);
        if (problem)
            problems_.push_back(*problem);
        if (activity.textProblem() && !script.empty())
            report(activity.textProblem()->message, script.back().sourceLine);
    }

    Activity after(const Script& script) {
        Activity activity = start_;
        rule::WorkLimit::charge(static_cast<std::int64_t>(activity.run().bytes() / 4));
        run(script, activity);
        return activity;
    }

    // This run is not the author's, so with a heavy rule it is cut short and not refused.
    Activity leftAlone() {
        Activity activity = after({});
        const rule::WorkLimit share(rule::limits::scriptWork / 2 / std::ssize(lesson_.steps));
        perform({{.kind = Gesture::Kind::Run, .count = start_.program()->moves ? idleFrames : 1}}, activity);
        return activity;
    }

    bool fits(const Activity& activity, const Entry& formula, std::optional<rule::Type> type,
              const rule::Scope& scope = {}) {
        stopIfOverworked(lesson_, formula.line);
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

    // It stands on that line or below.
    void requireName(const std::string& name, int line) {
        if (start_.machine().get(name))
            return;
        stopIfOverworked(lesson_, line);
        rule::WorkLimit::charge(costOfNaming);
        std::vector<std::string> names;
        for (const rule::Column& column : start_.program()->columns)
            names.push_back(column.name);
        problems_.push_back(lesson_.locate(unknownWord(name, names, lesson_.lineOf(name, line))));
    }

    void verifyControls() {
        for (const std::string& control : step_.controls) {
            const Quantity* quantity = lesson_.quantity(control);
            const std::optional<rule::Value> value = start_.machine().get(control);
            if (const Button* button = lesson_.button(control))
                after(button->script);
            else if (lesson_.hasSwitch(control))
                continue;
            else if (value && !std::holds_alternative<bool>(*value) && !(quantity && quantity->slider))
                report({TRANSLATABLE("core", "“%1” is a control, so [name %1] needs a slider."), {control}},
                       step_.line);
            else
                requireName(control, step_.line + 1);
        }
        for (const std::string& name : step_.plot.names)
            requireName(name, step_.line + 1);
        if (!step_.plot.against.empty())
            requireName(step_.plot.against, step_.line + 1);
    }

    void verifyHandles() {
        for (const Handle& handle : lesson_.handles) {
            if (step_.line == 0 || !step_.shown.contains(handle.id))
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
        const bool hasTask = step_.goal || step_.prediction;
        if ((text.passage(step_.id).markdown.empty() && !hasTask) || text.passage(step_.id).title.empty())
            lacks("## " + step_.id + ": …");
        const auto requireSentences = [&](const std::vector<Slip>& slips) {
            for (const Slip& slip : slips) {
                if (reasonText(text, slip.id, step_.id + "/wrong").empty())
                    lacks("### wrong (- " + slip.id + ": …)");
            }
        };
        if (step_.goal) {
            require("try");
            requireSentences(step_.goal->nearMisses);
        }
        if (step_.prediction) {
            require("question");
            if (!step_.prediction->choices.empty() && step_.prediction->choices.front().value.empty())
                require("choices");
            else
                require("reason");
            requireSentences(step_.prediction->decoys);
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

    // What a learner could do.
    Activity afterAttempt(const Script& script) {
        for (const Gesture& gesture : script) {
            if (!isOffered(gesture))
                report({TRANSLATABLE("core", "This step has no “%1” for the script to act on."),
                        {gesture.subject}},
                       gesture.sourceLine);
        }
        return after(script);
    }

    void verifyGoal(const Goal& goal, const Activity& idle) {
        if (idle.goalMet())
            report({TRANSLATABLE("core", "This goal is met without doing anything.")}, goal.line);
        const Activity solved = afterAttempt(goal.solution);
        for (const Entry& condition : goal.conditions)
            fits(solved, condition, rule::Type::Boolean);
        for (const Fact& fact : goal.probes) {
            const std::optional<Activity> end = probe(solved, fact.trial);
            if (!end || !holds(*end, fact.condition))
                report({TRANSLATABLE("core", "The “solve” script does not meet this goal.")},
                       fact.condition.line);
        }
        if (!solved.goalMet())
            report({TRANSLATABLE("core", "The “solve” script does not meet this goal.")}, goal.line);
        else if (const std::optional<Reason>& reason = solved.goal().nearMiss())
            report({TRANSLATABLE("core", "The “solve” script is taken for this near miss.")}, reason->line);
        verifyMisses(goal);
    }

    void verifyMisses(const Goal& goal) {
        std::map<int, Reason> reached;
        for (const Script& miss : goal.misses) {
            const Activity missed = afterAttempt(miss);
            if (missed.goalMet())
                report({TRANSLATABLE("core", "This “miss” script meets the goal.")},
                       miss.empty() ? goal.line : miss.front().sourceLine);
            else if (const std::optional<Reason>& reason = missed.goal().nearMiss())
                reached.emplace(reason->line, *reason);
        }
        for (const Slip& slip : goal.nearMisses) {
            const Entry& sign = slip.sign.condition;
            if (const auto reason = reached.find(sign.line); reason != reached.end())
                verifyPlaceholders(reason->second);
            else if (fits(start_, sign, rule::Type::Boolean))
                report({TRANSLATABLE("core", "No “miss” script ends in this near miss.")}, sign.line);
        }
    }

    void verifyPlaceholders(const Reason& reason) {
        const std::string key = step_.id + "/wrong";
        for (const auto& [code, text] : lesson_.texts) {
            for (const std::string& formula : placeholdersIn(reasonText(text, reason.id, key))) {
                if (!reason.values.contains(formula))
                    problems_.push_back(lesson_.locate(
                        notLike("{" + formula + "}", "{x}", text.passage(key).line), code + ".md"));
            }
        }
    }

    void verifyPrediction(const Prediction& prediction) {
        const Activity end = after(prediction.trial);
        if (prediction.choices.empty())
            fits(end, prediction.marker, rule::Type::Vector2);
        const std::optional<Vec2> truth = end.formulas().as<Vec2>(end.machine(), prediction.marker.value);
        for (const Slip& decoy : prediction.decoys) {
            fits(end, decoy.sign.condition, rule::Type::Vector2);
            const std::optional<Vec2> place =
                end.formulas().as<Vec2>(end.machine(), decoy.sign.condition.value);
            if (place && truth && prediction.isNear(*place, *truth))
                report(
                    {TRANSLATABLE("core", "This wrong place would count as right. Make “within” smaller.")},
                    decoy.sign.condition.line);
        }
        int number = 0;
        for (const Entry& choice : prediction.choices) {
            const bool marked = ++number == prediction.answer;
            if (choice.line == 0 || holds(end, choice) == marked)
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

// An early step's rule may lack the body's names, so each formula need only fit one step. Those that
// have fitted none so far are in `unfit`, by line.
void verifyBody(const Activity& activity, std::map<int, std::optional<Problem>>& unfit) {
    const std::optional<Body>& body = activity.lesson().body;
    if (!body)
        return;
    for (const Entry* formula : {&body->at, &body->velocity, &body->radius}) {
        const bool isRadius = formula == &body->radius;
        const auto& compiled = activity.formulas().compiled(activity.program(), formula->value);
        if (formula->value.empty() ||
            (compiled && compiled->type() == (isRadius ? rule::Type::Number : rule::Type::Vector2)))
            unfit[formula->line].reset();
        else
            unfit.emplace(formula->line,
                          compiled ? notLike(formula->value, isRadius ? "20" : "vec(x, y)", formula->line)
                                   : Problem{compiled.problem().message, {formula->line}});
    }
}

} // namespace

std::vector<Problem> verifyLesson(const SharedLesson& lesson, const StepCheck& alsoCheck) {
    const rule::WorkLimit limit;
    std::vector<Problem> problems = brokenReferences(*lesson);
    std::map<int, std::optional<Problem>> unfit;
    try {
        for (int number = 0; number <= lesson->stepCount(); ++number) {
            const Step& step = lesson->steps[number];
            const Result<Activity> activity = Activity::open(lesson, number);
            if (!activity) {
                if (rule::WorkLimit::passed())
                    throw Overworked{activity.problem()};
                problems.push_back(activity.problem());
                continue;
            }
            if (const auto asTyped = rule::compile(activity->originalText()); !asTyped)
                problems.push_back(lesson->locate(asTyped.problem(), step.ruleFile));
            StepVerifier(*activity, problems).verify();
            verifyBody(*activity, unfit);
            if (alsoCheck && step.line > 0)
                std::ranges::copy(alsoCheck(*activity), std::back_inserter(problems));
            stopIfOverworked(*lesson, step.line);
        }
    } catch (const Overworked& overworked) {
        problems.push_back(overworked.problem);
        return problems;
    }
    for (const auto& [line, problem] : unfit) {
        if (problem)
            problems.push_back(lesson->locate(*problem));
    }
    return problems;
}

} // namespace motionlab
