#pragma once

#include "core/sim/exercise/judge.h"
#include "ui/session/player/player.h"

// Putting one of the judge's cases on the stage. None of this changes the rule's text.
namespace motionlab {

// Runs the case with the rule as it is now, and pauses at the frame that went wrong.
void replayCase(Player& player, const FailedCase& failed);

bool isReplayingCase(const Activity& activity);

void returnToUsualStart(Player& player);

} // namespace motionlab
