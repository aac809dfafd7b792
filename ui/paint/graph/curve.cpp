#include "ui/paint/graph/curve.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace motionlab {
namespace {

bool isGap(const CurvePoint& point) {
    return !std::isfinite(point.at.x()) || !std::isfinite(point.at.y());
}

void paintJump(QPainter& painter, QPointF from, QPointF to, const QPen& pen) {
    const double radius = 1.2 * pen.widthF();
    painter.setPen(QPen(pen.color(), pen.widthF() / 2));
    painter.setBrush(painter.background());
    painter.drawEllipse(from, radius, radius);
    painter.setBrush(pen.color());
    painter.drawEllipse(to, 0.8 * radius, 0.8 * radius);
}

// Qt's raster engine takes quadratic time over a wide, jagged polyline, so it gets one in short stretches.
// Translucent ones would show their overlaps, so those are longer and meet end to end.
void strokePiece(QPainter& painter, const QPolygonF& piece, QPen pen) {
    const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;
    const bool plain = pen.style() == Qt::SolidLine && pen.color().alpha() == 255;
    const qsizetype stretch = !raster ? piece.size() : plain ? 1 : 8;
    if (!plain && pen.style() == Qt::SolidLine)
        pen.setCapStyle(Qt::FlatCap);
    painter.setPen(pen);
    double travelled = 0;
    for (qsizetype start = 0; start + 1 < piece.size(); start += stretch) {
        const qsizetype end = std::min(start + stretch, piece.size() - 1);
        if (pen.style() != Qt::SolidLine && start > 0) {
            pen.setDashOffset(travelled / pen.widthF());
            painter.setPen(pen);
        }
        if (end == start + 1)
            painter.drawLine(piece[start], piece[end]);
        else
            painter.drawPolyline(&piece[start], static_cast<int>(end - start + 1));
        for (qsizetype index = start; index < end; ++index)
            travelled += QLineF(piece[index], piece[index + 1]).length();
    }
}

} // namespace

void paintCurve(QPainter& painter, const std::vector<CurvePoint>& points, const QPen& pen) {
    QPolygonF piece;
    const auto endPiece = [&] {
        strokePiece(painter, piece, pen);
        piece.clear();
    };
    for (const CurvePoint& point : points) {
        if (isGap(point) || point.jumped)
            endPiece();
        if (!isGap(point))
            piece << point.at;
    }
    endPiece();
    for (std::size_t index = 1; index < points.size(); ++index) {
        if (points[index].jumped && !isGap(points[index]) && !isGap(points[index - 1]))
            paintJump(painter, points[index - 1].at, points[index].at, pen);
    }
}

void paintBand(QPainter& painter, const std::vector<CurvePoint>& points, const QPen& pen) {
    const double half = pen.widthF() / 2;
    const bool broken = pen.style() != Qt::SolidLine;
    for (std::size_t index = 0; index < points.size();) {
        if (isGap(points[index])) {
            ++index;
            continue;
        }
        const double column = std::floor(points[index].at.x());
        const bool joined = index > 0 && !points[index].jumped && !isGap(points[index - 1]);
        double top = points[joined ? index - 1 : index].at.y();
        double bottom = top;
        for (; index < points.size() && !isGap(points[index]) && points[index].at.x() < column + 1; ++index) {
            top = std::min(top, points[index].at.y());
            bottom = std::max(bottom, points[index].at.y());
        }
        if (!broken || std::fmod(column, 6) < 4)
            painter.fillRect(QRectF(column, top - half, 1, bottom - top + 2 * half), pen.color());
    }
}

void paintScatter(QPainter& painter, const std::vector<CurvePoint>& points, const QPen& pen,
                  const QRectF& area) {
    const double cell = pen.widthF();
    const auto columns = static_cast<std::size_t>(area.width() / cell) + 1;
    std::vector<bool> reached(columns * (static_cast<std::size_t>(area.height() / cell) + 1));
    for (const CurvePoint& point : points) {
        if (isGap(point) || !area.contains(point.at))
            continue;
        const QPointF place = (point.at - area.topLeft()) / cell;
        const std::size_t slot =
            static_cast<std::size_t>(place.y()) * columns + static_cast<std::size_t>(place.x());
        if (!reached[slot])
            painter.fillRect(QRectF(point.at - QPointF(cell, cell) / 2, QSizeF(cell, cell)), pen.color());
        reached[slot] = true;
    }
}

} // namespace motionlab
