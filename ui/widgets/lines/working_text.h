#pragma once

#include "core/math/working.h"

#include <QString>

#include <array>

namespace motionlab {

// The steps from two lines to their verdict as rich text, with each line's numbers in its colour.
QString workingHtml(const Working& working, const Lines& lines, std::array<int, 2> pair);

} // namespace motionlab
