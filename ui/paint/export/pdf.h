#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QPageSize;
class QPainter;

namespace motionlab {

inline constexpr int pictureDotsPerInch = 96;

// A PDF whose text can be searched and copied. Pages count from 0, and have no margins.
QByteArray pdfOf(const QPageSize& size, const QString& title, int pageCount,
                 const std::function<void(QPainter&, int page)>& paint);

} // namespace motionlab
