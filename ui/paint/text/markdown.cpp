#include "ui/paint/text/markdown.h"

#include "ui/session/text/language.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

#include <algorithm>

namespace motionlab {
namespace {

// Markdown makes a space of a line break, and Japanese has no spaces.
QString withJapaneseLinesJoined(QString markdown) {
    static const QRegularExpression lineBreak(
        R"((?<=[\x{3000}-\x{9FFF}\x{FF00}-\x{FFEF}])\n(?=[\x{3000}-\x{9FFF}\x{FF00}-\x{FFEF}\[]))");
    return markdown.remove(lineBreak);
}

// A short formula or a pair of coordinates is hard to read across two lines.
QString withShortFormulasWhole(QString markdown) {
    constexpr qsizetype longest = 24;
    static const QRegularExpression formula(R"(`[^`\n]+`|\([-−]?[\d.]+(, [-−]?[\d.]+)+\))");
    for (const QRegularExpressionMatch& match : formula.globalMatch(QString(markdown))) {
        if (match.capturedLength() <= longest)
            markdown.replace(match.capturedStart(), match.capturedLength(),
                             match.captured().replace(u' ', QChar::Nbsp));
    }
    return markdown;
}

struct StyledRange {
    int start = 0;
    int end = 0;
    QTextCharFormat format;
};

QTextCharFormat styled(const QTextCharFormat& source, const QFont& font, bool isCode) {
    QTextCharFormat format;
    format.setFontFamilies(isCode ? codeFont().families() : font.families());
    format.setProperty(QTextFormat::FontPixelSize, font.pixelSize());
    format.setFontWeight(source.fontWeight());
    format.setFontItalic(source.fontItalic());
    return format;
}

void styleFragment(const QTextFragment& fragment, const Lesson& lesson, const QFont& font,
                   const Palette& palette, bool inCodeBlock, std::vector<StyledRange>& ranges) {
    const QTextCharFormat source = fragment.charFormat();
    const bool isCode =
        inCodeBlock || source.fontFixedPitch() || source.hasProperty(QTextFormat::FontFamilies);
    const int start = fragment.position();
    QTextCharFormat format = styled(source, font, isCode);
    if (isCode)
        format.setFontWeight(QFont::Bold);
    const std::string target = source.anchorHref().toStdString();
    const auto tint = std::ranges::find(tintNames, target);
    if (tint != tintNames.end()) {
        format.setForeground(palette.tints[tint - tintNames.begin()]);
        format.setFontWeight(QFont::Bold);
    }
    ranges.push_back({start, start + fragment.length(), format});
    if (!isCode || tint != tintNames.end())
        return;

    static const QRegularExpression name(R"([A-Za-z_]\w*)");
    for (auto matches = name.globalMatch(fragment.text()); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        if (const Quantity* quantity = lesson.quantity(match.captured().toStdString())) {
            format.setForeground(palette.tint(quantity->tint));
            ranges.push_back({start + static_cast<int>(match.capturedStart()),
                              start + static_cast<int>(match.capturedEnd()), format});
        }
    }
}

} // namespace

QString lessonHtml(std::string_view markdown, const Lesson& lesson, const QFont& font,
                   const Palette& palette) {
    QTextDocument document;
    document.setDefaultFont(font);
    document.setMarkdown(withShortFormulasWhole(withJapaneseLinesJoined(toQString(markdown))),
                         QTextDocument::MarkdownNoHTML);

    const QString picture(QChar::ObjectReplacementCharacter);
    for (QTextCursor found = document.find(picture); !found.isNull(); found = document.find(picture))
        found.removeSelectedText();

    std::vector<StyledRange> ranges;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage) ||
                            format.hasProperty(QTextFormat::BlockCodeFence);
        format.setTopMargin(block == document.begin() || isCode ? 0 : font.pixelSize() / 3.0);
        format.setBottomMargin(0);
        QTextCursor(block).setBlockFormat(format);
        for (auto piece = block.begin(); !piece.atEnd(); ++piece)
            styleFragment(piece.fragment(), lesson, font, palette, isCode, ranges);
    }
    QTextCursor cursor(&document);
    for (const StyledRange& range : ranges) {
        cursor.setPosition(range.start);
        cursor.setPosition(range.end, QTextCursor::KeepAnchor);
        cursor.setCharFormat(range.format);
    }
    return document.toHtml();
}

} // namespace motionlab
