#include "ui/widgets/common/announce.h"

#include <QAccessible>
#include <QAccessibleWidget>
#include <QTimer>
#include <QWidget>

namespace motionlab {

void announceFrom(QWidget* source, const QString& text) {
    if (!QAccessible::isActive() || !source->isVisible())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent announcement(source, text);
    QAccessible::updateAccessibility(&announcement);
#else
    // Qt's bridge drops an Alert. It does pass on that a notification is shown, and Orca then asks for its
    // name.
    auto* notification = new QWidget(source->window());
    QAccessible::registerAccessibleInterface(new QAccessibleWidget(notification, QAccessible::Notification));
    notification->setAccessibleName(text);
    notification->resize(0, 0);
    notification->show();
    QTimer::singleShot(std::chrono::seconds(10), notification, &QObject::deleteLater);
#endif
}

} // namespace motionlab
