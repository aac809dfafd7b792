#include "ui/paint/canvas/hint.h"

#include <QFontMetricsF>

namespace motionlab {

void paintHint(Canvas& canvas, const QString& text, QPointF anchor, Vec2 side, double clearance,
               bool inviting) {
    if (text.isEmpty())
        return;
    const QFont font = canvas.font(inviting ? 0.95 : 0.82, inviting);
    const QSizeF padding = QSizeF(24, 10) * canvas.unit();
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QRectF room(0, 0, canvas.viewport().screen.width() * 0.9 - padding.width(), 0);
    const QSizeF size = QFontMetricsF(font).boundingRect(room, flags, text).size() + padding;
    const std::optional<QRectF> area = canvas.layout().place(size, anchor, side, clearance);
    if (!area)
        return;
    const Palette& palette = canvas.palette();
    const double round = font.pixelSize() * 0.9;
    QPainterPath bubble;
    bubble.addRoundedRect(*area, round, round);
    canvas.path(bubble, Qt::NoPen, inviting ? palette.accent : withAlpha(palette.text, 0.88));
    canvas.painter().setFont(font);
    canvas.painter().setPen(inviting ? palette.onAccent : palette.stage);
    const double inset = padding.width() / 2 - 1;
    canvas.painter().drawText(area->adjusted(inset, 0, -inset, 0), flags, text);
}

} // namespace motionlab
