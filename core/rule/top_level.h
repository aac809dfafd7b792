#pragma once

#include "core/rule/state.h"

// Running the top level: all of it at the start, and later only what a change has made stale.
namespace motionlab::rule {

// A value that stands in for what the top level would give a name.
struct Override {
    Location location;
    Value value;
};

Result<Override> resolve(const Program& program, const NamedValue& setting);

std::optional<Problem> runTopLevel(State& state, const std::vector<Override>& overrides);

// Works out again the names in `stale`, and all that depends on those or on the ones in `changed`.
// Unless there is a problem, `state` then becomes the result.
std::optional<Problem> refresh(State& result, State state, NameSet changed, NameSet stale,
                               const std::vector<Override>& overrides = {});

// Copies into `state` the givens and each name that `old` declares in the same way, and returns the others.
NameSet inherit(State& state, const State& old);

} // namespace motionlab::rule
