#pragma once

#include <QFontMetricsF>
#include <QString>

namespace motionlab {

// A value such as "(312.46, 7.25)" made to fit a width: first by dropping decimals, then by eliding.
QString fittedNumbers(const QString& value, const QFontMetricsF& metrics, double width);

} // namespace motionlab
