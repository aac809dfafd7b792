#pragma once

#include "core/sim/activity.h"

#include <QString>

// A run's numbers, as a graph reads them.
namespace motionlab {

// Both ends are in it.
struct FrameSpan {
    int from = 0;
    int to = 0;
};

// One variable over a span of frames. Its numbers begin at the span's start, and are NaN where the run
// has none.
struct Readings {
    QString unit;
    Tint tint = Tint::Ink;
    bool downward = false;
    std::vector<double> values;
    // Empty without a ghost.
    std::vector<double> ghost;
};

// It must not outlive what it was made of.
struct Recording {
    // Of the run and its ghost.
    FrameSpan kept;
    int cursor = 0;
    std::function<Readings(const std::string& name, FrameSpan span)> readings;
};

Recording recordingOf(const Activity& activity);

} // namespace motionlab
