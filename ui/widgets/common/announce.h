#pragma once

#include <QString>

class QWidget;

namespace motionlab {

// Has a screen reader say something without moving the focus. A source that is out of sight says nothing.
void announceFrom(QWidget* source, const QString& text);

} // namespace motionlab
