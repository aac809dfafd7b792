#pragma once

#include "core/text/problem.h"

#include <QStringDecoder>

namespace motionlab {

// UTF-8, or what the byte-order mark says.
QStringDecoder decoderFor(const QByteArray& bytes);

// The text of a file, with lines that end in '\n'.
Result<QString> decodeText(const QByteArray& bytes);

// The same clean-up for text that is already decoded, such as the clipboard's.
QString withPlainLineEnds(QString text);

} // namespace motionlab
