#include "ui/widgets/code/fitted_numbers.h"

#include "core/text/numbers.h"
#include "ui/session/text/language.h"

#include <QRegularExpression>

namespace motionlab {
namespace {

QString withDecimals(const QString& value, int decimals) {
    static const QRegularExpression number(R"(-?\d+\.\d+(?![e\d]))");
    QString shorter;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : number.globalMatch(value)) {
        // A small number keeps its decimals: 0.3 shown as 0 would be a lie.
        const double exact = match.captured().toDouble();
        const int least = std::abs(exact) < 1 ? 3 : std::abs(exact) < 10 ? 1 : 0;
        shorter += value.mid(copied, match.capturedStart() - copied) +
                   toQString(roundedDecimal(exact, std::max(decimals, least)));
        copied = match.capturedEnd();
    }
    return shorter + value.mid(copied);
}

} // namespace

QString fittedNumbers(const QString& value, const QFontMetricsF& metrics, double width) {
    QString text = value;
    for (int decimals = 1; metrics.horizontalAdvance(text) > width; --decimals) {
        if (decimals < 0)
            return metrics.elidedText(text, Qt::ElideRight, width);
        text = withDecimals(value, decimals);
    }
    return text;
}

} // namespace motionlab
