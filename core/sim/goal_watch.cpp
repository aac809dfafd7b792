#include "core/sim/goal_watch.h"

#include "core/rule/work_limit.h"
#include "core/sim/perform.h"

#include <algorithm>

namespace motionlab {
namespace {

// A probe runs between two frames, so it gets less than a script of the lesson's.
constexpr std::int64_t probeWork = rule::limits::scriptWork / 10;

std::optional<Reason> reasonIfSeen(const Activity& activity, const Slip& slip) {
    if (!activity.formulas().holds(activity.machine(), slip.sign.condition.value))
        return std::nullopt;
    Reason reason{slip.id, {}, slip.sign.condition.line};
    for (const auto& [code, text] : activity.lesson().texts) {
        for (const std::string& formula :
             placeholdersIn(reasonText(text, slip.id, activity.step().id + "/wrong"))) {
            if (const std::optional<rule::Value> value =
                    activity.formulas().value(activity.machine(), formula))
                reason.values[formula] = *value;
        }
    }
    return reason;
}

bool pressedSomething(const Activity& activity) {
    const Run& run = activity.run();
    const rule::Input& now = run.moment(run.frame()).input;
    const rule::Input& before = run.moment(run.frame() - 1).input;
    const auto pressed = [&](bool rule::Input::*key) { return now.*key && !(before.*key); };
    using rule::Input;
    return (activity.program()->readsButton && pressed(&Input::mousePressed)) ||
           (activity.program()->readsKeys &&
            std::ranges::any_of(std::array{&Input::keyLeft, &Input::keyRight, &Input::keyUp, &Input::keyDown},
                                pressed));
}

} // namespace

void GoalWatch::watch(const Activity& activity, Event event) {
    if (!activity.step().goal || met_)
        return;
    const Run& run = activity.run();
    const bool acted = event == Event::Frame ? pressedSomething(activity) : event != Event::Restart;
    // A rule that only follows the pointer is tried by moving that.
    const bool pointed = event == Event::Frame && activity.program()->readsPointer &&
                         !activity.program()->readsButton &&
                         run.moment(run.frame()).input.mouse != run.moment(run.frame() - 1).input.mouse;
    if (acted || pointed || event == Event::Restart)
        nearMiss_.reset();
    attempted_ = attempted_ || acted || pointed;
    if (event == Event::Rewrite) {
        probesHold_.reset();
        probedMisses_.clear();
    }
    if (event == Event::Restart)
        framesHeld_ = 0;
    else
        followGoal(activity, event == Event::Frame);
    if (attempted_ && !met_ && !nearMiss_)
        lookForNearMiss(activity);
}

void GoalWatch::followGoal(const Activity& activity, bool newFrame) {
    const Goal& goal = *activity.step().goal;
    const auto holds = [&] {
        return goal.conditions.empty() ||
               activity.formulas().holds(activity.machine(), goal.conditions[conditionsMet_].value);
    };
    while (conditionsMet_ + 1 < goal.conditions.size() && holds())
        ++conditionsMet_;
    if (conditionsMet_ + 1 < goal.conditions.size() || !holds()) {
        framesHeld_ = 0;
        return;
    }
    if (!probesHold_)
        probesHold_ = std::ranges::all_of(goal.probes, [&](const Fact& fact) {
            const std::optional<Activity> end = probe(activity, fact.trial);
            return end && end->formulas().holds(end->machine(), fact.condition.value);
        });
    framesHeld_ += newFrame ? 1 : 0;
    met_ = *probesHold_ && framesHeld_ >= goal.hold;
}

void GoalWatch::lookForNearMiss(const Activity& activity) {
    const std::vector<Slip>& slips = activity.step().goal->nearMisses;
    for (std::size_t index = 0; index < slips.size() && !nearMiss_; ++index) {
        const Slip& slip = slips[index];
        if (slip.sign.trial.empty()) {
            nearMiss_ = reasonIfSeen(activity, slip);
            continue;
        }
        const auto [found, isNew] = probedMisses_.try_emplace(index);
        if (const std::optional<Activity> end = isNew ? probe(activity, slip.sign.trial) : std::nullopt)
            found->second = reasonIfSeen(*end, slip);
        nearMiss_ = found->second;
    }
}

std::optional<Activity> probe(const Activity& activity, const Script& script) {
    const rule::WorkLimit limit(probeWork);
    StartOptions options{.program = activity.program(), .watchesGoal = false};
    for (const rule::Declaration& given : activity.original()->declarations) {
        const rule::Declaration* own = activity.program()->find(given.name);
        if (given.literal && own && own->literal && own->literal != given.literal)
            options.values.push_back({given.name, *given.literal});
    }
    Result<Activity> fresh = Activity::open(activity.sharedLesson(), activity.stepNumber(), options);
    if (!fresh || perform(script, *fresh) || fresh->fault())
        return std::nullopt;
    return std::move(*fresh);
}

} // namespace motionlab
