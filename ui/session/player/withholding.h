#pragma once

#include "ui/session/player/player.h"

namespace motionlab {

// Takes away what would tell a class the answer to the step on show: a guess, a prediction that was run, a
// try or exercise that was solved while preparing, a board's crossings. Player::uncover() brings the last two
// back.
void withholdAnswers(Player& player);

} // namespace motionlab
