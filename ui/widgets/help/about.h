#pragma once

class QWidget;

namespace motionlab {

// The version and the licences. It returns at once.
void showAbout(QWidget* parent);

} // namespace motionlab
