#include "ui/paint/shapes/figures.h"
#include "ui/paint/shapes/shape_kinds.h"

namespace motionlab {
namespace {

Track trackOfShape(const Shape& shape, int frames) {
    return pastPositions(shape.subject().run, shape.word("of"), shape.count("frames", frames, 0, 5000));
}

void paintTrailShape(const Shape& shape, Canvas& canvas) {
    paintTrail(canvas, trackOfShape(shape, 90), shape.ink(canvas, Tint::Position));
}

void paintStrobeShape(const Shape& shape, Canvas& canvas) {
    const int every = shape.count("every", 5, 1, 1000);
    paintStrobe(canvas, trackOfShape(shape, every * 30), shape.colour(canvas, Tint::Position),
                {every, shape.number("radius"), shape.flag("numbers")});
}

} // namespace

ShapeKinds historyShapes() {
    const ShapeKey of{"of", KeyType::Position, needed};
    return {
        {"trail", {of, {"frames"}}, paintTrailShape},
        {"strobe", {of, {"frames"}, {"every"}, {"radius"}, {"numbers", KeyType::Boolean}}, paintStrobeShape},
    };
}

} // namespace motionlab
