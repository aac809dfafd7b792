#include "ui/widgets/common/finger_scrolling.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QMouseEvent>
#include <QScroller>

namespace motionlab {
namespace {

// Qt also makes mouse events of a finger that scrolls, and those would select text and press what it lifts
// from.
class ScrollingFinger : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::MouseButtonPress)
            qApp->removeEventFilter(this);
        if (!watched->isWidgetType() || (type != QEvent::MouseMove && type != QEvent::MouseButtonRelease))
            return false;
        if (type == QEvent::MouseButtonRelease) {
            qApp->removeEventFilter(this);
            const QPointF nowhere(-1e5, -1e5);
            QMouseEvent release(type, nowhere, nowhere, Qt::LeftButton, Qt::NoButton, Qt::NoModifier);
            QCoreApplication::sendEvent(watched, &release);
        }
        return true;
    }
};

} // namespace

void letFingersScroll(QAbstractScrollArea& area) {
    if (QScroller::hasScroller(area.viewport()))
        return;
    QScroller::grabGesture(area.viewport(), QScroller::TouchGesture);
    QObject::connect(QScroller::scroller(area.viewport()), &QScroller::stateChanged,
                     [](QScroller::State state) {
                         static ScrollingFinger finger;
                         if (state == QScroller::Dragging)
                             qApp->installEventFilter(&finger);
                     });
}

} // namespace motionlab
