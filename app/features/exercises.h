#pragma once

namespace motionlab {

class MainWindow;

// The panel under an exercise's task, and Teach > Mark a folder.
void installExercises(MainWindow& window);

} // namespace motionlab
