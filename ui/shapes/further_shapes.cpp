#include "ui/shapes/shape_kinds.h"

namespace motionlab {

ShapeKinds furtherShapes() {
    return {};
}

} // namespace motionlab
