#pragma once

#include <QPainter>

// Small round marks, each with a shape of its own so that none relies on colour.
namespace motionlab {

void paintTextBadge(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
                    bool filled);

// A tick or a cross.
void paintVerdictBadge(QPainter& painter, const QRectF& box, bool right);

// A pie that fills up.
void paintProgressBadge(QPainter& painter, const QRectF& box, double fraction);

} // namespace motionlab
