#include "ui/widgets/stage/pinch.h"

#include <QGestureRecognizer>
#include <QTouchEvent>

namespace motionlab {
namespace {

class PinchRecognizer : public QGestureRecognizer {
public:
    QGesture* create(QObject* /*target*/) override { return new Pinch; }

    Result recognize(QGesture* gesture, QObject* /*watched*/, QEvent* event) override {
        const bool hasBegun = gesture->state() != Qt::NoGesture;
        if (event->type() == QEvent::TouchBegin)
            return MayBeGesture;
        if (event->type() == QEvent::TouchEnd || event->type() == QEvent::TouchCancel)
            return hasBegun ? FinishGesture : CancelGesture;
        if (event->type() != QEvent::TouchUpdate)
            return Ignore;
        const auto& touch = *static_cast<QTouchEvent*>(event);
        if (touch.pointCount() != 2)
            return hasBegun ? FinishGesture : Ignore;
        auto& pinch = *static_cast<Pinch*>(gesture);
        const QLineF span(touch.points()[0].globalPosition(), touch.points()[1].globalPosition());
        pinch.before = hasBegun && !touch.isBeginEvent() ? pinch.now : span;
        pinch.now = span;
        pinch.setHotSpot(span.p1());
        return TriggerGesture;
    }
};

} // namespace

Qt::GestureType Pinch::type() {
    static const Qt::GestureType registered = QGestureRecognizer::registerRecognizer(new PinchRecognizer);
    return registered;
}

} // namespace motionlab
