#include "ui/session/text/named_encoding.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace motionlab {

std::optional<QString> decodeAs(const QString& encoding, const QByteArray& bytes) {
    QStringDecoder decoder(encoding.toLatin1().constData());
    // The added line end exposes a last character that is cut in half.
    const QByteArray lineEnd = QStringEncoder(encoding.toLatin1().constData())(u"\n");
    const QString text = decoder.isValid() ? decoder(bytes + lineEnd) : QString();
    if (decoder.hasError() || !text.endsWith(u'\n') || text.contains(QChar::ReplacementCharacter))
        return std::nullopt;
    return text.chopped(1);
}

} // namespace motionlab
