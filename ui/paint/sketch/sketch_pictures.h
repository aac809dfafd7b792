#pragma once

#include "core/sim/sketch_work.h"
#include "core/sketch/machine.h"
#include "ui/session/jobs/job.h"

#include <QImage>

namespace motionlab {

// As it looks after a moment, with a wandering pointer. Null if it does not start.
QImage thumbnailOf(const SketchWork& work, QSize most);

// A job's slices, which run a frame from that machine for each input. They report how far they are, from 0 to
// 1, and then the GIF. A frame that fails ends it early.
Job::Slice filming(sketch::Machine machine, std::vector<sketch::Input> inputs,
                   const std::function<void(double)>& progressed,
                   const std::function<void(const Result<QByteArray>&)>& done);

} // namespace motionlab
