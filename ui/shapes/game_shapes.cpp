#include "ui/shapes/shape_kinds.h"

namespace motionlab {

ShapeKinds gameShapes() {
    return {};
}

} // namespace motionlab
