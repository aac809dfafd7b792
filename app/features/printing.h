#pragma once

namespace motionlab {

class MainWindow;

// The File menu's worksheet, and its pictures of the stage.
void installPrinting(MainWindow& window);

} // namespace motionlab
