#pragma once

#include "core/text/problem.h"

#include <QSize>
#include <QString>

#include <functional>

class QImage;
class QPainter;

namespace motionlab {

inline constexpr int largestPictureSide = 8192;

// What `paint` paints on white.
QImage imageOf(QSize size, const std::function<void(QPainter&)>& paint);

// The same as a file. The name's ending picks PNG, or SVG or PDF made of shapes and text.
Result<QByteArray> pictureBytes(const QString& name, QSize size, const QString& title,
                                const std::function<void(QPainter&)>& paint);

} // namespace motionlab
