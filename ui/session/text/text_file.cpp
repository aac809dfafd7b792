#include "ui/session/text/text_file.h"

#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace motionlab {
namespace {

struct TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)
};

std::optional<QString> decodeWith(QStringDecoder decoder, const QByteArray& bytes) {
    if (!decoder.isValid())
        return std::nullopt;
    QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(std::move(text));
}

std::optional<QString> decodeAs(QStringConverter::Encoding encoding, const QByteArray& bytes) {
    return decodeWith(QStringDecoder(encoding, QStringConverter::Flag::Stateless), bytes);
}

// Without a BOM, UTF-16 shows in the zero half of its digits and line ends.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray& bytes) {
    if (bytes.size() % 2 != 0 || !bytes.contains('\0'))
        return std::nullopt;
    qsizetype littleEndian = 0;
    qsizetype bigEndian = 0;
    // U+3000, the full-width space, has its zero on the other side, so '0' is no evidence.
    const auto isEvidence = [](char byte) { return byte > 0 && byte != '0'; };
    for (qsizetype i = 0; i < bytes.size(); i += 2) {
        littleEndian += bytes[i + 1] == 0 && isEvidence(bytes[i]) ? 1 : 0;
        bigEndian += bytes[i] == 0 && isEvidence(bytes[i + 1]) ? 1 : 0;
    }
    // One stray zero in other text is not enough.
    if (littleEndian == bigEndian || std::max(littleEndian, bigEndian) * 2 < bytes.count('\n') ||
        std::max(littleEndian, bigEndian) * 100 < bytes.size())
        return std::nullopt;
    return littleEndian > bigEndian ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

// Western text has accented letters here and there, where Japanese has long runs of high bytes and
// starts every kana and common kanji with 0x81 to 0x9F.
std::optional<QString> decodeLegacy(const QByteArray& bytes) {
    bool hasJapaneseLead = false;
    int longestRun = 0;
    int run = 0;
    for (const char signedByte : bytes) {
        const auto byte = static_cast<unsigned char>(signedByte);
        hasJapaneseLead = hasJapaneseLead || (byte >= 0x81 && byte <= 0x9F);
        run = byte >= 0x80 ? run + 1 : 0;
        longestRun = std::max(longestRun, run);
    }
    const bool mayBeWestern = longestRun <= 2;
    if (hasJapaneseLead || !mayBeWestern) {
        // The added line end exposes a last character that is cut in half.
        const auto text = decodeWith(QStringDecoder("windows-31j"), bytes + '\n');
        if (text && text->endsWith(u'\n') && !text->contains(QChar::ReplacementCharacter))
            return text->chopped(1);
    }
    if (!mayBeWestern)
        return std::nullopt;
    return hasJapaneseLead ? decodeWith(QStringDecoder("windows-1252"), bytes) : QString::fromLatin1(bytes);
}

std::optional<QString> decodeAny(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return decodeAs(*marked, bytes);
    if (const auto wide = unmarkedUtf16(bytes))
        return decodeAs(*wide, bytes);
    if (auto text = decodeAs(QStringConverter::Utf8, bytes))
        return text;
    return decodeLegacy(bytes);
}

bool isBinary(QChar character) {
    return character.unicode() < 8 || (character.unicode() > 13 && character.unicode() < 26);
}

Result<QByteArray> readBytes(const QString& path, qint64 maxBytes) {
    QFile file(path);
    if (path == u"-") {
#ifdef Q_OS_WIN
        _setmode(_fileno(stdin), _O_BINARY);
#endif
    } else if (QFileInfo(path).isDir()) {
        return problemFromText(TextFile::tr("This is a folder, not a file."));
    } else if (!file.exists()) {
        return problemFromText(TextFile::tr("There is no such file."));
    }
    const auto unreadable = [&] {
        return problemFromText(TextFile::tr("The file cannot be read: %1").arg(file.errorString()));
    };
    const auto tooLarge = [&] {
        return problemFromText(TextFile::tr("The file is too large. The limit is %1.")
                                   .arg(QLocale::c().formattedDataSize(maxBytes, 0)));
    };
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return unreadable();
    if (file.size() > maxBytes)
        return tooLarge();

    // A pipe or a device has no size, and may never end.
    QByteArray bytes;
    std::array<char, 1 << 16> block{};
    while (const qint64 count = file.read(block.data(), block.size())) {
        if (count < 0)
            return unreadable();
        if (bytes.size() + count > maxBytes)
            return tooLarge();
        bytes.append(block.data(), count);
    }
    return bytes;
}

} // namespace

Result<QString> decodeText(const QByteArray& bytes) {
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        return problemFromText(TextFile::tr(
            "This is a workbook, a document or an archive, not plain text. Save it as CSV or as text."));
    std::optional<QString> text = decodeAny(bytes);
    if (!text || std::any_of(text->cbegin(), text->cend(), isBinary))
        return problemFromText(
            TextFile::tr("This is not text in UTF-8, UTF-16 or Shift_JIS. Save it as text in UTF-8."));
    return withPlainLineEnds(std::move(*text));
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

Result<QString> readTextFile(const QString& path, qint64 maxBytes) {
    const Result<QByteArray> bytes = readBytes(path, maxBytes);
    Result<QString> text = bytes ? decodeText(*bytes) : bytes.problem();
    if (text)
        return text;
    return Problem{text.problem().message, {}, path.toStdString()};
}

std::optional<Problem> writeFile(const QString& path, const QByteArray& bytes) {
    const QFileInfo target(path);
    if (target.isDir())
        return problemFromText(TextFile::tr("This is a folder, not a file."), {}, path);
    // Renaming over a device or a pipe would replace it instead of writing to it.
    if (target.exists() && !target.isFile())
        return problemFromText(TextFile::tr("This is a device or a pipe, not a file."), {}, path);
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return std::nullopt;
    return problemFromText(TextFile::tr("The file cannot be written: %1").arg(file.errorString()), {}, path);
}

} // namespace motionlab
