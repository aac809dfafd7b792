#pragma once

#include "ui/paint/shapes/shape.h"

namespace motionlab {

// The groups, each in the file of its name. docs/shapes.md describes their kinds.
ShapeKinds basicShapes();
ShapeKinds diagramShapes();
ShapeKinds sceneryShapes();
ShapeKinds textShapes();
ShapeKinds historyShapes();
ShapeKinds objectShapes();

const ShapeKinds& allShapeKinds();
const ShapeKind* findShapeKind(std::string_view name);

} // namespace motionlab
