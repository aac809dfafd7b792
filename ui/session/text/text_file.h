#pragma once

#include "core/text/problem.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace motionlab {

// Text as people save it: UTF-8 with or without a BOM, UTF-16 or Shift_JIS, with any line end.
// The result's lines end in '\n'.
Result<QString> decodeText(const QByteArray& bytes);

// The same clean-up for text that is already decoded, such as the clipboard's.
QString withPlainLineEnds(QString text);

// Reads and decodes a file, or standard input for "-". A problem names the file.
Result<QString> readTextFile(const QString& path, qint64 maxBytes);

// Replaces the file all at once, or leaves it as it was.
[[nodiscard]] std::optional<Problem> writeFile(const QString& path, const QByteArray& bytes);

} // namespace motionlab
