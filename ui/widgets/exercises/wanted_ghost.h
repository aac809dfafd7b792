#pragma once

#include "ui/session/player/player.h"

namespace motionlab {

// Runs an exercise's worked answer as the ghost: from the learner's own start, with their sliders and
// handles, so that a right rule covers it.
class WantedGhost : public QObject {
public:
    WantedGhost(Player& player, QObject* parent);

    // For the step that is open now. Null takes its ghost away.
    void show(rule::SharedProgram answer);

private:
    [[nodiscard]] bool isFor(const Activity& activity) const;
    [[nodiscard]] std::optional<rule::Machine> twinOf(const rule::Machine& learner) const;
    [[nodiscard]] bool needsRestart(const Activity& activity) const;
    void restart();
    void follow();

    Player& player_;
    rule::SharedProgram answer_;
    SharedLesson lesson_;
    int step_ = 0;
    // The learner's first state when the ghost was started from it.
    rule::Snapshot origin_;
};

} // namespace motionlab
