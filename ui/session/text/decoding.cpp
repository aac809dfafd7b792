#include "ui/session/text/decoding.h"

#include "ui/session/text/language.h"

#include <QCoreApplication>

namespace motionlab {

QStringDecoder decoderFor(const QByteArray& bytes) {
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
}

Result<QString> decodeText(const QByteArray& bytes) {
    QStringDecoder decoder = decoderFor(bytes);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(u'\0'))
        return problemFromText(QCoreApplication::translate(
            "TextFile", "This is not text in UTF-8. Save it with the encoding UTF-8."));
    return withPlainLineEnds(std::move(text));
}

QString withPlainLineEnds(QString text) {
    text.remove(QChar::ByteOrderMark);
    // Old Windows programs end a file with Ctrl+Z.
    if (text.endsWith(QChar(0x1A)))
        text.chop(1);
    // "\r\r\n" comes from converting "\r\n" once too often.
    text.replace(QLatin1String("\r\r\n"), QLatin1String("\n"));
    text.replace(QLatin1String("\r\n"), QLatin1String("\n")).replace(u'\r', u'\n');
    return text;
}

} // namespace motionlab
