#include "ui/session/text/guessed_encoding.h"

#include "ui/session/text/decoding.h"
#include "ui/session/text/language.h"
#include "ui/session/text/named_encoding.h"

#include <QCoreApplication>

#include <algorithm>

namespace motionlab {
namespace {

struct TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)
};

// Without a BOM, UTF-16 shows in the zero half of its digits and line ends.
QString unmarkedUtf16(const QByteArray& bytes) {
    if (bytes.size() % 2 != 0 || !bytes.contains('\0'))
        return {};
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
        return {};
    return littleEndian > bigEndian ? "UTF-16LE" : "UTF-16BE";
}

// Western text has accented letters here and there, where Japanese has long runs of high bytes and
// starts every kana and common kanji with 0x81 to 0x9F.
QStringList legacyEncodings(const QByteArray& bytes) {
    bool hasJapaneseLead = false;
    int longestRun = 0;
    int run = 0;
    for (const char signedByte : bytes) {
        const auto byte = static_cast<unsigned char>(signedByte);
        hasJapaneseLead = hasJapaneseLead || (byte >= 0x81 && byte <= 0x9F);
        run = byte >= 0x80 ? run + 1 : 0;
        longestRun = std::max(longestRun, run);
    }
    if (longestRun > 2)
        return {"Shift_JIS"};
    return hasJapaneseLead ? QStringList{"Shift_JIS", "Windows-1252"} : QStringList{"Windows-1252"};
}

Result<GuessedText> unlessBinary(const std::optional<QString>& text, const QString& note) {
    const auto isBinary = [](QChar sign) {
        return sign.unicode() < 8 || (sign.unicode() > 13 && sign.unicode() < 26);
    };
    if (!text || std::any_of(text->cbegin(), text->cend(), isBinary))
        return problemFromText(
            TextFile::tr("This is not text in UTF-8, UTF-16 or Shift_JIS. Save it as text in UTF-8."));
    return GuessedText{withPlainLineEnds(*text), note};
}

} // namespace

Result<GuessedText> decodeByGuess(const QByteArray& bytes, const QString& encoding) {
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        return problemFromText(TextFile::tr(
            "This is a workbook, a document or an archive, not plain text. Save it as CSV or as text."));
    const bool isMarked = QStringConverter::encodingForData(bytes).has_value();
    if (!encoding.isEmpty() && !isMarked) {
        if (const std::optional<QString> text = decodeAs(encoding, bytes))
            return unlessBinary(text, {});
        return problemFromText(TextFile::tr("This is not text in %1.").arg(encoding));
    }
    const QString wide = isMarked ? QString() : unmarkedUtf16(bytes);
    if (const Result<QString> text = decodeText(bytes); isMarked || (text && wide.isEmpty()))
        return unlessBinary(text ? std::optional(*text) : std::nullopt, {});
    for (const QString& guess : wide.isEmpty() ? legacyEncodings(bytes) : QStringList(wide)) {
        if (const std::optional<QString> text = decodeAs(guess, bytes))
            return unlessBinary(
                text,
                TextFile::tr("It was read as %1. If its letters look wrong, save it as UTF-8.").arg(guess));
    }
    return unlessBinary(std::nullopt, {});
}

} // namespace motionlab
