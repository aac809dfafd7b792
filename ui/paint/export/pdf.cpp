#include "ui/paint/export/pdf.h"

#include "ui/paint/theme/print_theme.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRawFont>
#include <QRegularExpression>

#include <map>

namespace motionlab {
namespace {

// Where characters share a glyph, Qt tells the PDF's reader that it is the lowest of them. In Noto CJK that
// turns the kanji for "force" into a dictionary's radical and a space into a tab, and a search finds neither.
class UsualCharacters {
public:
    UsualCharacters() {
        for (char16_t radical = firstRadical; radical <= lastRadical; ++radical)
            usual_[radical] = QString(QChar(radical)).normalized(QString::NormalizationForm_KC).front();
        // Unicode has no equivalent for some radicals, and a Chinese one for others, so the fonts know best.
        for (const QString& family : textFont().families())
            learnFrom(QRawFont::fromFont(QFont(family)));
        usual_[u'\t'] = u' ';
        usual_[u'\u2027'] = u'・';
    }

    [[nodiscard]] char16_t operator()(char16_t character) const {
        const auto found = usual_.find(character);
        return found == usual_.end() ? character : found->second.unicode();
    }

private:
    static constexpr char16_t firstRadical = 0x2E80;
    static constexpr char16_t lastRadical = 0x2FD5;

    static std::map<quint32, QChar> byGlyph(const QRawFont& font, char16_t first, char16_t last) {
        QString characters;
        for (char16_t character = first; character <= last; ++character)
            characters += QChar(character);
        const QList<quint32> glyphs = font.glyphIndexesForString(characters);
        std::map<quint32, QChar> found;
        for (qsizetype i = 0; i < std::min(glyphs.size(), characters.size()); ++i) {
            if (glyphs[i] != 0)
                found.emplace(glyphs[i], characters[i]);
        }
        return found;
    }

    void learnFrom(const QRawFont& font) {
        if (!font.isValid() || !font.supportsCharacter(QChar(0x2F00)))
            return;
        const std::map<quint32, QChar> kanji = byGlyph(font, 0x4E00, 0x9FFF);
        for (const auto& [glyph, radical] : byGlyph(font, firstRadical, lastRadical)) {
            if (const auto same = kanji.find(glyph); same != kanji.end())
                usual_[radical.unicode()] = same->second;
        }
    }

    std::map<char16_t, QChar> usual_;
};

// Qt writes each font's map from glyphs to characters as plain text, a range of glyphs a line:
// "<0001> <0002> [<91CD> <2F12> ]". Four digits replace four, so the file's offsets stay right.
void mendCharacterMaps(QByteArray& pdf) {
    static const UsualCharacters usual;
    static const QRegularExpression code("<([0-9A-F]{4})>");
    constexpr qsizetype glyphRangeLength = std::string_view("<0001> <0002>").size();
    for (qsizetype start = pdf.indexOf("beginbfrange\n"); start >= 0;) {
        const qsizetype end = pdf.indexOf("endbfrange", start);
        if (end < 0)
            return;
        const QString ranges = QString::fromLatin1(pdf.mid(start, end - start));
        for (auto codes = code.globalMatch(ranges); codes.hasNext();) {
            const QRegularExpressionMatch match = codes.next();
            if (match.capturedStart() - ranges.lastIndexOf(u'\n', match.capturedStart()) <= glyphRangeLength)
                continue;
            const char16_t character = usual(match.captured(1).toUShort(nullptr, 16));
            pdf.replace(start + match.capturedStart(1), 4,
                        QByteArray::number(int{character}, 16).toUpper().rightJustified(4, '0'));
        }
        start = pdf.indexOf("beginbfrange\n", end);
    }
}

} // namespace

QByteArray pdfOf(const QPageSize& size, const QString& title, int pageCount,
                 const std::function<void(QPainter&, int page)>& paint) {
    const SearchableType type;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(pictureDotsPerInch);
    writer.setPageSize(size);
    writer.setPageMargins({});
    writer.setTitle(title);
    writer.setCreator("Motion Lab");
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int page = 0; page < pageCount; ++page) {
        if (page > 0)
            writer.newPage();
        paint(painter, page);
    }
    painter.end();
    QByteArray pdf = buffer.data();
    mendCharacterMaps(pdf);
    return pdf;
}

} // namespace motionlab
