#pragma once

#include "core/math/line.h"
#include "core/text/problem.h"

#include <QString>

#include <optional>

namespace motionlab {

// Reads a table of lines, behind a dialog if that takes a while. Empty if the user cancelled.
std::optional<Result<Lines>> readLinesWithProgress(const QString& path);

} // namespace motionlab
