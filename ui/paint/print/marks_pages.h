#pragma once

#include "ui/paint/print/worksheet.h"
#include "ui/session/marking/class_marks.h"

namespace motionlab {

// The sheet and the class's mistakes for the teacher, and then on pages of their own a slip for each student.
QByteArray marksPdf(const ClassMarks& marks, Paper paper);

// Each has a shape of its own, so that none relies on colour.
QString resultSign(Outcome outcome, const Assignment& task);

} // namespace motionlab
