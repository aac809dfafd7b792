#include "ui/shapes/shape_kinds.h"

namespace motionlab {

ShapeKinds motionShapes() {
    return {};
}

} // namespace motionlab
