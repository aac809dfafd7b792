#include "ui/shapes/shape_kinds.h"

namespace motionlab {

ShapeKinds vectorShapes() {
    return {};
}

} // namespace motionlab
