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

// Saves what `paint` paints on an area of that size. The path's ending picks PNG, or SVG or PDF made of
// shapes and text.
[[nodiscard]] std::optional<Problem> savePicture(const QString& path, QSize size, const QString& title,
                                                 const std::function<void(QPainter&)>& paint);

} // namespace motionlab
