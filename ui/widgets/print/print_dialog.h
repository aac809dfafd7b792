#pragma once

class QWidget;

namespace motionlab {

struct Plan;
struct Workspace;

// These ask which version and paper, with the first page in view, and then where to save the PDF. They return
// at once.
void askPrintWorksheet(QWidget* parent, const Plan& plan, bool offersAnswers);
// For the current lesson.
void askPrintWorksheet(QWidget* parent, const Workspace& work, bool offersAnswers);

} // namespace motionlab
