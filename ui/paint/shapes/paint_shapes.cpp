#include "ui/paint/shapes/paint_shapes.h"

#include "ui/paint/shapes/shape_kinds.h"

#include <algorithm>

namespace motionlab {
namespace {

std::vector<Shape> workOutAll(const ShapeKind& kind, const ShapeFormulas& formulas) {
    std::vector<Shape> shapes;
    for (const Repetition& repetition : formulas.repetitions(kind.trait == ShapeKind::Bulk))
        if (std::optional<Shape> shape = Shape::workOut(kind, formulas, repetition))
            shapes.push_back(std::move(*shape));
    return shapes;
}

void paintOne(Canvas& canvas, const ShapeKind& kind, const Shape& shape) {
    constexpr double ghostOpacity = 0.6;
    const double alpha = kind.trait == ShapeKind::Bulk ? 1 : std::clamp(shape.number("alpha", 1), 0.0, 1.0);
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setOpacity(painter.opacity() * alpha * (shape.subject().isGhost ? ghostOpacity : 1));
    kind.paint(shape, canvas);
    painter.restore();
}

void paintGhostOf(Canvas& canvas, const ShapeKind& kind, const ShapeFormulas& real,
                  const std::vector<Shape>& realShapes) {
    const Activity& activity = real.subject().activity;
    const std::optional<Run>& ghost = activity.ghost();
    if (!ghost || kind.trait == ShapeKind::Plain)
        return;
    const Subject subject{activity, *ghost, ghost->machine(), true, real.subject().isMagnified};
    const ShapeFormulas formulas(subject, real.section());
    const std::vector<Shape> shapes = workOutAll(kind, formulas);
    for (std::size_t i = 0; i < shapes.size(); ++i)
        if (i >= realShapes.size() || !shapes[i].looksLike(realShapes[i]))
            paintOne(canvas, kind, shapes[i]);
}

} // namespace

void paintShapes(Canvas& canvas, const Subject& subject, std::span<const Section> sections) {
    for (const Section& section : sections) {
        const ShapeKind* kind = findShapeKind(section.kind);
        if (!kind || !subject.shows(section.id))
            continue;
        const ShapeFormulas formulas(subject, section);
        const std::vector<Shape> shapes = workOutAll(*kind, formulas);
        paintGhostOf(canvas, *kind, formulas, shapes);
        for (const Shape& shape : shapes)
            paintOne(canvas, *kind, shape);
    }
}

std::vector<GrabArea> grabAreas(const Subject& subject) {
    std::vector<GrabArea> areas;
    for (const Section& section : subject.activity.lesson().shapes) {
        const ShapeKind* kind = section.find("grab") ? findShapeKind(section.kind) : nullptr;
        if (!kind || !subject.shows(section.id))
            continue;
        const ShapeFormulas formulas(subject, section);
        for (const Shape& shape : workOutAll(*kind, formulas))
            if (shape.number("grab") > 0)
                areas.push_back({shape.vec("at"), shape.number("grab"), shape.flag("held")});
    }
    return areas;
}

} // namespace motionlab
