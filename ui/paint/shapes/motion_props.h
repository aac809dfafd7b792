#pragma once

#include "ui/paint/shapes/shape.h"

namespace motionlab {

// The things that the Motion chapter's scenes are furnished with. They are part of motionShapes().
ShapeKinds motionProps();

} // namespace motionlab
