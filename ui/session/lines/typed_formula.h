#pragma once

#include <QString>

namespace motionlab::maths {

// A formula as a teacher types it, such as "y = y_0 + 1/2 g t^2" or "sqrt(x^2 + y^2)", marked up for a
// Typeset.
QString typedFormula(const QString& typed);

} // namespace motionlab::maths
