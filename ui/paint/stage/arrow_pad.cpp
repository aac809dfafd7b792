#include "ui/paint/stage/arrow_pad.h"

#include <algorithm>

namespace motionlab {

ArrowPad::ArrowPad(const Viewport& viewport, double unit)
    : radius_(std::max(52.0, 50 * unit)),
      centre_(viewport.screen.bottomRight() - QPointF(1, 1) * (radius_ + 10 * unit)) {}

bool ArrowPad::contains(QPointF position) const {
    return length(toVec(position - centre_)) <= radius_;
}

rule::Input ArrowPad::keysAt(QPointF position) const {
    const Vec2 offset = toVec(position - centre_);
    rule::Input keys;
    for (const ArrowKey& arrow : arrowKeys)
        keys.*arrow.input = length(offset) > radius_ * 0.15 && dot(normalize(offset), arrow.direction) > 0.45;
    return keys;
}

void ArrowPad::paint(Canvas& canvas, const rule::Input& held) const {
    const Palette& palette = canvas.palette();
    QPainterPath plate;
    plate.addEllipse(centre_, radius_, radius_);
    canvas.path(plate, canvas.pen({withAlpha(palette.mutedText, 0.6), 0.5}), withAlpha(palette.panel, 0.55));
    for (const ArrowKey& arrow : arrowKeys) {
        const bool down = held.*arrow.input;
        const QPointF middle = centre_ + toPoint(arrow.direction * (radius_ * 0.6));
        if (down) {
            QPainterPath light;
            light.addEllipse(middle, radius_ * 0.33, radius_ * 0.33);
            canvas.path(light, Qt::NoPen, palette.accent);
        }
        const QPointF along = toPoint(arrow.direction * (radius_ * 0.1));
        const QPointF across = toPoint(perpendicular(arrow.direction) * (radius_ * 0.17));
        QPainterPath chevron(middle - along + across);
        chevron.lineTo(middle + along);
        chevron.lineTo(middle - along - across);
        canvas.path(chevron, canvas.pen({down ? palette.onAccent : palette.mutedText, 1.6}));
    }
    canvas.layout().reserve(plate.boundingRect());
}

} // namespace motionlab
