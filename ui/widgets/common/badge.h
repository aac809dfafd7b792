#pragma once

#include <QPainter>

// Small round marks, each with a shape of its own so that none relies on colour.
namespace motionlab {

void paintTextBadge(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
                    bool filled);

// A tick or a cross. In Japan a tick often marks a wrong answer, so there a right one has a ring.
enum class Judged : std::uint8_t { Done, Right, Wrong };
void paintVerdictBadge(QPainter& painter, const QRectF& box, Judged judged);

// A pie that fills up.
void paintProgressBadge(QPainter& painter, const QRectF& box, double fraction);

} // namespace motionlab
