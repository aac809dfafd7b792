#pragma once

#include <QIcon>

namespace motionlab {

// resources/icons/NAME.svg, whose "currentColor" follows the theme: no need to set it again.
// `onAccent` is for a primary button.
QIcon icon(const QString& name, bool onAccent = false);

} // namespace motionlab
