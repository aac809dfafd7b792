#pragma once

#include <QAccessible>
#include <QWidget>

namespace motionlab {

// Has a screen reader say something that appeared away from the focus.
inline void announceFrom(QWidget* source, const QString& text) {
    source->setAccessibleName(text);
    QAccessibleEvent alert(source, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace motionlab
