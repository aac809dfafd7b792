#pragma once

namespace motionlab {

class MainWindow;

// Teach > Present, which is the action named "present", and the choice of screen.
void installPresenting(MainWindow& window);

} // namespace motionlab
