#include "ui/paint/shapes/shape_kinds.h"

#include <QTransform>

#include <array>
#include <cmath>

namespace motionlab {
namespace {

// The sprite sheet is a row of square cells, each from -1 to 1, that show a bird facing right.
struct WingPose {
    QPointF wrist;
    QPointF tip;
};

// Spread on the way down and folded on the way up, so that no two cells are alike.
constexpr std::array<WingPose, 8> wingBeat{{
    {{0.22, -0.55}, {-0.12, -0.94}},
    {{0.24, -0.5}, {-0.46, -0.74}},
    {{0.08, -0.26}, {-0.76, -0.26}},
    {{0.26, 0.4}, {-0.42, 0.62}},
    {{0.28, 0.55}, {0.02, 0.94}},
    {{0.2, 0.3}, {-0.24, 0.68}},
    {{0.14, -0.4}, {-0.7, -0.04}},
    {{0.16, -0.62}, {-0.54, -0.44}},
}};

QPainterPath birdWing(const WingPose& pose) {
    const QPointF shoulder(0.22, 0);
    const QPointF back(-0.28, 0.04);
    QPainterPath wing(shoulder);
    wing.cubicTo(pose.wrist, pose.wrist, pose.tip);
    constexpr int feathers = 3;
    const QPointF stride = (back - pose.tip) / feathers;
    const QPointF bulge = (back - pose.wrist) * 0.1 + QPointF(-0.08, 0);
    for (int i = 1; i <= feathers; ++i)
        wing.quadTo(pose.tip + stride * (i - 0.5) + bulge, pose.tip + stride * i);
    wing.closeSubpath();
    return wing;
}

QPainterPath birdBody() {
    QPainterPath body({0.72, -0.1});
    body.cubicTo({0.7, -0.38}, {0.34, -0.4}, {0.24, -0.15});
    body.quadTo({-0.15, -0.16}, {-0.48, 0});
    body.lineTo({-0.92, -0.12});
    body.lineTo({-0.8, 0.08});
    body.lineTo({-0.9, 0.27});
    body.lineTo({-0.46, 0.19});
    body.cubicTo({-0.1, 0.46}, {0.62, 0.4}, {0.72, -0.1});
    return body;
}

void paintBird(Canvas& canvas, const WingPose& pose, const QTransform& cellToScreen, const QColor& colour) {
    static const QPainterPath body = birdBody();
    // The downstroke lifts the body a little.
    const QTransform placing = QTransform::fromTranslate(0, -0.05 * pose.tip.y()) * cellToScreen;
    QPainterPath beak({0.68, -0.2});
    beak.lineTo({0.94, -0.09});
    beak.lineTo({0.66, 0});
    canvas.path(placing.map(beak), Qt::NoPen, QColor(0xF5, 0x9E, 0x0B));
    canvas.path(placing.map(body), Qt::NoPen, colour);
    QPainterPath eye;
    eye.addEllipse({0.54, -0.16}, 0.075, 0.075);
    canvas.path(placing.map(eye), Qt::NoPen, Qt::white);
    QPainterPath pupil;
    pupil.addEllipse({0.56, -0.16}, 0.042, 0.042);
    canvas.path(placing.map(pupil), Qt::NoPen, Qt::black);
    const QPen outline(colour.darker(130), 0.035 * cellToScreen.m22(), Qt::SolidLine, Qt::RoundCap,
                       Qt::RoundJoin);
    canvas.path(placing.map(birdWing(pose)), outline, mixed(colour, Qt::white, 0.6));
}

// Like a real sheet, it is empty past its ends and shows two halves between cells.
void paintSpriteShape(const Shape& shape, Canvas& canvas) {
    const QPointF centre = canvas.map(shape.vec("at"));
    const double half = shape.number("radius") * canvas.viewport().scale;
    const double cell = shape.number("cell");
    const QRectF window(centre - QPointF(half, half), QSizeF(2 * half, 2 * half));
    if (half <= 0 || !window.intersects(canvas.viewport().screen))
        return;
    if (cell != std::floor(cell))
        canvas.painter().setClipRect(window, Qt::IntersectClip);
    const double across = shape.flag("mirrored") ? -half : half;
    const QColor colour = shape.colour(canvas, Tint::Position);
    double offset = -cell;
    for (const WingPose& pose : wingBeat) {
        if (std::abs(offset) < 1)
            paintBird(canvas, pose, {across, 0, 0, half, centre.x() + 2 * across * offset, centre.y()},
                      colour);
        ++offset;
    }
    shape.label(canvas, shape.vec("at"), colour, {0, 1}, half);
}

} // namespace

ShapeKinds gameShapes() {
    return {{"sprite",
             {{"at", KeyType::Vector, needed},
              {"radius", KeyType::Number, needed},
              {"cell", KeyType::Number, needed},
              {"mirrored", KeyType::Boolean}},
             paintSpriteShape,
             ShapeKind::Solid}};
}

} // namespace motionlab
