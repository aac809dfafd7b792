#pragma once

#include "core/drawing/platform.h"

#include <QString>

namespace motionlab {

// Reads a table, JSON or XML as drawing::Platform::rowsOf() describes.
Result<drawing::Rows> dataRows(const QString& text, drawing::DataFormat format);

} // namespace motionlab
