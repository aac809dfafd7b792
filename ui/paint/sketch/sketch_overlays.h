#pragma once

#include "core/sim/sketch_work.h"
#include "core/sketch/machine.h"

#include <QLineF>
#include <QTransform>

class QPainter;

// What the glass box shows over a sketch's canvas. A `view` leads from the canvas to the painter.
namespace motionlab {

// The oldest first.
using Drawings = std::vector<const drawing::Drawing*>;

// The line that drew the topmost shape within `reach` of the point, or 0.
int lineThatDrew(const Drawings& drawings, QPointF point, double reach);
void paintShapesOf(QPainter& painter, const QTransform& view, const Drawings& drawings, int line);

// A round number that makes an arrow of this vector easy to see.
double fittingScale(const sketch::Machine& machine, const std::string& path);
// It starts at the position that its owner has, and a position itself at the origin.
std::optional<QLineF> arrowOn(const sketch::Machine& machine, const VectorArrow& arrow);
void paintArrows(QPainter& painter, const QTransform& view, const sketch::Machine& machine,
                 const std::vector<VectorArrow>& arrows, double emphasis);

} // namespace motionlab
