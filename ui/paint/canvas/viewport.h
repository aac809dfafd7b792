#pragma once

#include "core/lesson/lesson.h"

#include <QLineF>
#include <QRectF>

namespace motionlab {

// Shows part of the plane in a rectangle of the screen, at the same scale in both directions.
struct Viewport {
    QRectF screen;
    // The point of the plane at the rectangle's top left.
    Vec2 corner;
    // Pixels of the screen for each unit of the plane.
    double scale = 1;
    // As in school maths.
    bool yGrowsUp = false;

    // All of `box`, as large as it fits in the middle of `target`.
    static Viewport fit(const Box& box, const QRectF& target);
    // The same, but showing more of the plane so as to use all of `target`.
    static Viewport fill(const Box& box, const QRectF& target, bool yGrowsUp = false);

    // A direction of the plane as one of the screen, or the other way round.
    [[nodiscard]] Vec2 mirrored(Vec2 direction) const {
        return {direction.x, yGrowsUp ? -direction.y : direction.y};
    }
    // How far a movement on the screen is on the plane.
    [[nodiscard]] Vec2 offsetOf(QPointF pixels) const { return mirrored({pixels.x(), pixels.y()}) / scale; }
    [[nodiscard]] QPointF toScreen(Vec2 point) const;
    [[nodiscard]] Vec2 toStage(QPointF point) const;
    [[nodiscard]] Box visible() const;
    // The part of a line that is within `margin` pixels of the rectangle, on the screen.
    [[nodiscard]] std::optional<QLineF> clip(Vec2 a, Vec2 b, LineKind kind = LineKind::Segment,
                                             double margin = 0) const;
};

inline QPointF toPoint(Vec2 v) {
    return {v.x, v.y};
}

inline Vec2 toVec(QPointF point) {
    return {point.x(), point.y()};
}

} // namespace motionlab
