#include "ui/paint/text/markdown.h"

#include "ui/paint/text/markdown_reader.h"
#include "ui/paint/text/passage_pictures.h"
#include "ui/session/text/language.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

#include <algorithm>

namespace motionlab {
namespace {

struct StyledRange {
    int start = 0;
    int end = 0;
    QTextCharFormat format;
};

QTextCharFormat styled(const QTextCharFormat& source, const QFont& font, bool inCode) {
    QTextCharFormat format;
    format.setFontFamilies(inCode ? codeFont().families() : font.families());
    format.setProperty(QTextFormat::FontPixelSize, font.pixelSize());
    format.setFontWeight(source.fontWeight());
    format.setFontItalic(source.fontItalic());
    format.setFontStrikeOut(source.fontStrikeOut());
    return format;
}

void styleFragment(const QTextFragment& fragment, const Lesson& lesson, const QFont& font,
                   const Palette& palette, bool inCodeBlock, std::vector<StyledRange>& ranges) {
    const QTextCharFormat source = fragment.charFormat();
    const bool inCode =
        inCodeBlock || source.fontFixedPitch() || source.hasProperty(QTextFormat::FontFamilies);
    const int start = fragment.position();
    if (source.isImageFormat())
        return;
    QTextCharFormat format = styled(source, font, inCode);
    if (inCode)
        format.setFontWeight(QFont::Bold);
    // It shows where the code to be typed ends, and the sentence's own full stop begins.
    if (inCode && !inCodeBlock && fragment.text().endsWith(';'))
        format.setBackground(palette.panel);
    const std::string target = source.anchorHref().toStdString();
    const auto tint = std::ranges::find(tintNames, target);
    if (tint != tintNames.end()) {
        format.setForeground(palette.tints[tint - tintNames.begin()]);
        format.setFontWeight(QFont::Bold);
    }
    ranges.push_back({start, start + fragment.length(), format});
    if (!inCode || tint != tintNames.end())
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

bool isFormula(const QTextBlock& block) {
    return block.blockFormat().stringProperty(QTextFormat::BlockCodeLanguage) == "formula";
}

// From the end, so that no change moves the places of those still to come. Only the lesson's own files are
// shown.
void placePictures(QTextDocument& document, const Lesson& lesson, const QFont& font, const Palette& palette) {
    QTextCursor cursor(&document);
    const auto place = [&cursor](const std::optional<QTextImageFormat>& picture) {
        picture ? cursor.insertImage(*picture) : cursor.removeSelectedText();
    };
    for (QTextBlock block = document.lastBlock(); block.isValid(); block = block.previous()) {
        const QString text = block.text();
        if (isFormula(block) && !text.trimmed().isEmpty()) {
            cursor.setPosition(block.position());
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            place(formulaPicture(text, font, palette));
            continue;
        }
        for (auto at = static_cast<int>(text.size()) - 1; at >= 0; --at) {
            if (text[at] != QChar::ObjectReplacementCharacter)
                continue;
            cursor.setPosition(block.position() + at);
            cursor.setPosition(block.position() + at + 1, QTextCursor::KeepAnchor);
            place(lessonPicture(lesson, cursor.charFormat().toImageFormat().name(), font));
        }
    }
}

void styleTable(QTextTable& table, const QFont& font, const Palette& palette) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderBrush(palette.border);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderCollapse(true);
    format.setCellPadding(font.pixelSize() / 4.0);
    format.setTopMargin(font.pixelSize() / 3.0);
    table.setFormat(format);
    // Qt merges an empty cell into the one before it, and does not align the headings.
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column)
            table.splitCell(row, column, 1, 1);
    }
    for (int column = 0; column < table.columns() && table.rows() > 1; ++column)
        table.cellAt(0, column).firstCursorPosition().setBlockFormat(
            table.cellAt(1, column).firstCursorPosition().blockFormat());
}

} // namespace

QString lessonHtml(std::string_view markdown, const Lesson& lesson, const QFont& font,
                   const Palette& palette) {
    QTextDocument document;
    document.setDefaultFont(font);
    readMarkdown(toQString(markdown), document);
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, font, palette);
    }

    std::vector<StyledRange> ranges;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const bool inCode = format.hasProperty(QTextFormat::BlockCodeLanguage) ||
                            format.hasProperty(QTextFormat::BlockCodeFence);
        const bool isCell = QTextCursor(block).currentTable() != nullptr;
        format.setNonBreakableLines(false);
        format.setTopMargin(block == document.begin() || (inCode && !isFormula(block)) || isCell
                                ? 0
                                : font.pixelSize() / 3.0);
        format.setBottomMargin(0);
        QTextCursor(block).setBlockFormat(format);
        for (auto piece = block.begin(); !piece.atEnd(); ++piece)
            styleFragment(piece.fragment(), lesson, font, palette, inCode, ranges);
    }
    QTextCursor cursor(&document);
    for (const StyledRange& range : ranges) {
        cursor.setPosition(range.start);
        cursor.setPosition(range.end, QTextCursor::KeepAnchor);
        cursor.setCharFormat(range.format);
    }
    placePictures(document, lesson, font, palette);
    return document.toHtml();
}

} // namespace motionlab
