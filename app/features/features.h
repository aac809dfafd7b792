#pragma once

#include "app/window/main_window.h"

namespace motionlab {

// The main window with every feature, in the menus' order. It has not been shown, and has read no saved work.
std::unique_ptr<MainWindow> makeWindow(Clock& clock, StepState first);

} // namespace motionlab
