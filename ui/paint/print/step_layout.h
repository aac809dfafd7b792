#pragma once

#include "ui/paint/print/figure.h"

namespace motionlab {

// One step on paper: its text beside its figure, then its rule, then what there is to do. Of the rule, it
// shows only what differs from `knownRule`, where that is shorter.
Blocks layOutStep(const Pose& pose, int number, const QString& knownRule, const PrintOptions& options,
                  double width);

} // namespace motionlab
