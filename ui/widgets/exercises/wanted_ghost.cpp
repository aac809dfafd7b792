#include "ui/widgets/exercises/wanted_ghost.h"

#include <algorithm>

namespace motionlab {
namespace {

// The answer's settings that the learner's rule has at another value.
std::vector<rule::NamedValue> settingsToCopy(const rule::Machine& learner, const rule::Machine& ghost) {
    std::vector<rule::NamedValue> changed;
    for (const rule::Declaration& wanted : ghost.program()->declarations) {
        const rule::Declaration* own = learner.program()->find(wanted.name);
        if (!wanted.literal || wanted.assigned || !own || own->assigned || own->type != wanted.type)
            continue;
        if (const auto value = learner.get(wanted.name); value && value != ghost.get(wanted.name))
            changed.push_back({wanted.name, *value});
    }
    return changed;
}

} // namespace

WantedGhost::WantedGhost(Player& player, QObject* parent) : QObject(parent), player_(player) {
    connect(&player, &Player::stateChanged, this, &WantedGhost::follow);
}

void WantedGhost::show(rule::SharedProgram answer) {
    answer_ = std::move(answer);
    lesson_ = player_.activity().sharedLesson();
    step_ = player_.activity().stepNumber();
    if (answer_)
        follow();
    else if (lesson_->isExercise() && player_.activity().ghost())
        player_.setGhost(std::nullopt);
}

bool WantedGhost::isFor(const Activity& activity) const {
    return answer_ && activity.sharedLesson() == lesson_ && activity.stepNumber() == step_;
}

std::optional<rule::Machine> WantedGhost::twinOf(const rule::Machine& learner) const {
    const auto fresh = rule::Machine::start(answer_, {learner.size()});
    if (!fresh)
        return std::nullopt;
    rule::Snapshot twin = learner.snapshot();
    twin.lists = fresh->snapshot().lists;
    twin.values = fresh->snapshot().values;
    for (rule::NamedValue& named : twin.values) {
        if (const auto own = learner.get(named.name); own && own->index() == named.value.index())
            named.value = *own;
    }
    auto restored = rule::Machine::restore(answer_, twin, learner.lines());
    return restored ? std::optional(std::move(*restored)) : std::nullopt;
}

bool WantedGhost::needsRestart(const Activity& activity) const {
    const Run& run = activity.run();
    const std::optional<Run>& ghost = activity.ghost();
    if (!ghost || ghost->machine().program() != answer_ || ghost->lastFrame() > run.lastFrame())
        return true;
    return run.frame() == 0 && run.machine().snapshot() != origin_;
}

void WantedGhost::restart() {
    const Run& run = player_.activity().run();
    const rule::Machine first = run.machineAt(run.firstFrame());
    origin_ = first.snapshot();
    if (auto twin = twinOf(first))
        player_.setGhost(Run(std::move(*twin), lesson_));
}

void WantedGhost::follow() {
    const Activity& shown = player_.activity();
    // An edit would end line-by-line stepping.
    if (!isFor(shown) || player_.instant())
        return;
    if (needsRestart(shown)) {
        restart();
        return;
    }
    const std::vector<rule::NamedValue> changed = settingsToCopy(shown.machine(), shown.ghost()->machine());
    if (changed.empty())
        return;
    Run ghost = *shown.ghost();
    const auto refused = [&](const rule::NamedValue& setting) {
        return ghost.change([&](rule::Machine& machine) { return machine.set(setting); }).has_value();
    };
    if (std::ranges::none_of(changed, refused))
        player_.setGhost(std::move(ghost));
}

} // namespace motionlab
