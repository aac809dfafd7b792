#pragma once

#include "core/rule/state.h"

namespace motionlab::rule {

Snapshot snapshotOf(const State& state);
// Fills a new state.
std::optional<Problem> restoreState(State& state, const Snapshot& snapshot);

} // namespace motionlab::rule
