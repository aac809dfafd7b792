#include "ui/widgets/common/badge.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"

namespace motionlab {

void paintTextBadge(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
                    bool filled) {
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(filled ? QBrush(colour) : QBrush());
    painter.drawEllipse(box.adjusted(1, 1, -1, -1));
    QFont font = textFont(1, true);
    font.setPixelSize(std::max(1, qRound(box.height() * 0.58)));
    painter.setFont(font);
    painter.setPen(filled ? colours().panel : colour);
    const QRectF ink = QFontMetricsF(font).tightBoundingRect(text);
    painter.drawText(box.center() - ink.center(), text);
}

void paintVerdictBadge(QPainter& painter, const QRectF& box, Judged judged) {
    const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x, y) * box.width(); };
    painter.setPen(Qt::NoPen);
    painter.setBrush(judged == Judged::Wrong ? colours().bad : colours().good);
    painter.drawEllipse(box);
    painter.setPen(QPen(colours().panel, box.width() / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (judged == Judged::Right && language() == Language::Japanese)
        painter.drawEllipse(QRectF(at(0.27, 0.27), at(0.73, 0.73)));
    else if (judged != Judged::Wrong)
        painter.drawPolyline(QPolygonF{{at(0.28, 0.52), at(0.44, 0.68), at(0.72, 0.35)}});
    else
        painter.drawLines(QList<QPointF>{at(0.33, 0.33), at(0.67, 0.67), at(0.67, 0.33), at(0.33, 0.67)});
}

void paintProgressBadge(QPainter& painter, const QRectF& box, double fraction) {

    constexpr int fullTurn = 360 * 16;
    const QRectF ring = box.adjusted(1, 1, -1, -1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().accent);
    painter.drawPie(ring, fullTurn / 4, qRound(-fullTurn * fraction));
    painter.setPen(QPen(fraction > 0 ? colours().accent : withAlpha(colours().mutedText, 0.7), 1.4));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(ring);
}

} // namespace motionlab
