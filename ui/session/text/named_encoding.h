#pragma once

#include <QString>

#include <optional>

namespace motionlab {

// Nothing unless all of it is text in that encoding.
std::optional<QString> decodeAs(const QString& encoding, const QByteArray& bytes);

} // namespace motionlab
