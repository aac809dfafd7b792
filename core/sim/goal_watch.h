#pragma once

#include "core/lesson/lesson.h"
#include "core/lesson/reason.h"

namespace motionlab {

class Activity;

// How far a step's goal has come, and what is wrong with the present attempt at it.
class GoalWatch {
public:
    enum class Event : std::uint8_t { Frame, Change, Rewrite, Restart };

    void watch(const Activity& activity, Event event);

    [[nodiscard]] bool isMet() const { return met_; }
    // The first that has shown since the learner last did something.
    [[nodiscard]] const std::optional<Reason>& nearMiss() const { return nearMiss_; }

private:
    void followGoal(const Activity& activity, bool newFrame);
    void lookForNearMiss(const Activity& activity);

    std::size_t conditionsMet_ = 0;
    int framesHeld_ = 0;
    bool met_ = false;
    bool attempted_ = false;
    std::optional<Reason> nearMiss_;
    // What the probes found, kept until the rule is rewritten. Near misses are by their place in the goal.
    std::optional<bool> probesHold_;
    std::map<std::size_t, std::optional<Reason>> probedMisses_;
};

// The learner's rule after a script, from the step's own start and with the step's own numbers. Nothing if
// that fails.
std::optional<Activity> probe(const Activity& activity, const Script& script);

} // namespace motionlab
