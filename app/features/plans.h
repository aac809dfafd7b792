#pragma once

class QAction;

namespace motionlab {

class MainWindow;
class WorkFiles;

// Class plans and the teacher's notes, in the Teach menu.
void installPlans(MainWindow& window, WorkFiles& files, QAction& present);

} // namespace motionlab
