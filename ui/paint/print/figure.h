#pragma once

#include "core/sim/exercise/exercise.h"
#include "ui/paint/print/blocks.h"
#include "ui/paint/print/worksheet.h"

#include <QImage>

namespace motionlab {

// A step, brought to the moment that is worth printing.
struct Pose {
    // The rule that the step starts with.
    std::string rule;
    std::shared_ptr<const StepState> state;
    // Whether the state is the teacher's own set-up, or has the step's try done or its prediction run.
    bool own = false;
    bool solved = false;
    std::optional<Task> task;
    // That of the step's sketch, if it has one.
    QImage canvas;
};

// Without `answers`, it shows only what the window shows before the learner has done anything.
Result<Pose> poseOf(const WorksheetStep& step, bool answers);

Block stageFigure(const Pose& pose, double width);
// Nothing unless the step has a graph, and a run to put in it.
Blocks graphFigure(const Pose& pose, double width);

} // namespace motionlab
