#pragma once

#include "core/text/problem.h"

#include <QImage>

#include <functional>

namespace motionlab {

// An animation that plays for ever. `next` gives each frame in turn: opaque, and all of one size.
Result<QByteArray> gifOf(int frames, double framesPerSecond, const std::function<Result<QImage>()>& next);

} // namespace motionlab
