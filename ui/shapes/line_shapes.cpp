#include "ui/shapes/shape_kinds.h"

namespace motionlab {

ShapeKinds lineShapes() {
    return {};
}

} // namespace motionlab
