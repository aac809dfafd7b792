#pragma once

namespace motionlab {

class MainWindow;

// Class plans and the teacher's notes, in the Teach menu. The window must have its WorkFiles.
void installPlans(MainWindow& window);

} // namespace motionlab
