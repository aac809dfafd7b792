#pragma once

namespace motionlab {

// Picks the subcommand, starts as much of Qt as it needs, and runs it. Returns the exit status.
int dispatch(int argc, char** argv);

} // namespace motionlab
