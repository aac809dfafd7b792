#pragma once

#include <QPen>
#include <QPointF>

#include <vector>

class QPainter;

namespace motionlab {

// One frame of a curve, in the painter's coordinates. NaN leaves a gap.
struct CurvePoint {
    QPointF at;
    // It is not joined to the point before.
    bool jumped = false;
};

// Joins the points, with a ring where a jump leaves and a dot where it lands.
void paintCurve(QPainter& painter, const std::vector<CurvePoint>& points, const QPen& pen);

// For far more points than pixels, at a cost that the pixels limit: a band from the least to the greatest
// in each column, or, for points that do not run from left to right, a dot in each place reached.
void paintBand(QPainter& painter, const std::vector<CurvePoint>& points, const QPen& pen);
void paintScatter(QPainter& painter, const std::vector<CurvePoint>& points, const QPen& pen,
                  const QRectF& area);

} // namespace motionlab
