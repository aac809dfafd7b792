#pragma once

namespace motionlab {

class MainWindow;

// The Help menu.
void installHelp(MainWindow& window);

} // namespace motionlab
