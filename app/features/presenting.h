#pragma once

class QAction;

namespace motionlab {

class MainWindow;

// Teach > Present, whose action it returns, and the choice of screen.
QAction* installPresenting(MainWindow& window);

} // namespace motionlab
