#include "ui/paint/print/blocks.h"

#include "ui/paint/text/markdown.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>
#include <QTextTable>

#include <algorithm>
#include <span>

namespace motionlab {
namespace {

void paintBlockAt(QPainter& painter, const Block& block, QPointF corner) {
    if (!block.paint)
        return;
    painter.save();
    painter.translate(corner);
    block.paint(painter);
    painter.restore();
}

void paintRuling(QPainter& painter, double width, double y) {
    painter.setPen(QPen(printPalette().border, 0.6));
    painter.drawLine(QLineF(0, y, width, y));
}

void paintListMark(QPainter& painter, const QTextBlock& paragraph, QPointF baseline) {
    const QString number = paragraph.textList()->itemText(paragraph);
    const bool numbered = paragraph.textList()->format().style() <= QTextListFormat::ListDecimal;
    const QString mark = numbered ? number : "-";
    painter.setFont(paragraph.document()->defaultFont());
    painter.drawText(baseline - QPointF(QFontMetricsF(painter.font()).horizontalAdvance(mark) + 5, 0), mark);
}

// A block for each row, with a rule under it.
Blocks tableRows(const std::shared_ptr<QTextDocument>& document, QTextTable& table, const QColor& colour) {
    const QAbstractTextDocumentLayout& layout = *document->documentLayout();
    const double padding = table.format().cellPadding();
    const double width = layout.frameBoundingRect(&table).width();
    Blocks rows;
    for (int row = 0; row < table.rows(); ++row) {
        std::vector<std::pair<QTextBlock, double>> cells;
        double height = 0;
        for (int column = 0; column < table.columns(); ++column) {
            const QTextBlock cell = table.cellAt(row, column).firstCursorPosition().block();
            const QRectF area = layout.blockBoundingRect(cell);
            cells.emplace_back(cell, area.left());
            height = std::max(height, area.height() + 2 * padding);
        }
        rows.push_back({height, [document, cells, colour, padding, width, height](QPainter& painter) {
                            painter.setPen(colour);
                            for (const auto& [cell, left] : cells)
                                cell.layout()->draw(&painter,
                                                    QPointF(left, padding) - cell.layout()->position());
                            paintRuling(painter, width, height);
                        }});
    }
    return rows;
}

Blocks linesOf(const std::shared_ptr<QTextDocument>& document, const QColor& colour, double width) {
    QTextOption option;
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document->setDefaultTextOption(option);
    document->setDocumentMargin(0);
    document->setIndentWidth(18);
    document->setTextWidth(width);

    Blocks lines;
    double bottom = 0;
    for (QTextBlock paragraph = document->begin(); paragraph.isValid(); paragraph = paragraph.next()) {
        if (QTextTable* table = QTextCursor(paragraph).currentTable()) {
            lines += tableRows(document, *table, colour);
            bottom = document->documentLayout()->frameBoundingRect(table).bottom();
            paragraph = table->lastCursorPosition().block();
            continue;
        }
        const double top = document->documentLayout()->blockBoundingRect(paragraph).top();
        if (!lines.empty())
            lines += gap(std::max(0.0, top - bottom), Block::Joint::Loose);
        if (paragraph.blockFormat().hasProperty(QTextFormat::BlockTrailingHorizontalRulerWidth))
            lines.push_back({4, [width](QPainter& painter) { paintRuling(painter, width, 2); }});
        const QTextLayout& layout = *paragraph.layout();
        for (int index = 0; index < layout.lineCount(); ++index) {
            const QTextLine line = layout.lineAt(index);
            // The line points into the document, so the block keeps that alive.
            lines.push_back({line.height(), [document, paragraph, line, colour](QPainter& painter) {
                                 painter.setPen(colour);
                                 const double left = paragraph.layout()->position().x();
                                 if (paragraph.textList() && line.lineNumber() == 0)
                                     paintListMark(painter, paragraph, {left + line.x(), line.ascent()});
                                 line.draw(&painter, {left, -line.y()});
                             }});
            bottom = top + line.y() + line.height();
        }
    }
    return lines;
}

// The height up to the first joint that is at least as free as `joint`.
double heightUntil(std::span<const Block> blocks, Block::Joint joint) {
    double height = 0;
    for (const Block& block : blocks) {
        if (block.joint >= joint)
            return height + (block.paint ? block.height : 0);
        height += block.height;
    }
    return height;
}

} // namespace

const Palette& printPalette() {
    static const Palette palette = [] {
        Palette paper = paletteOf(ThemeKind::Light);
        paper.stage = Qt::white;
        paper.window = QRgb{0xF3F5F9};
        paper.border = QRgb{0x98A1B2};
        paper.mutedText = QRgb{0x475063};
        const auto set = [&](Tint tint, QRgb colour) {
            paper.tints[static_cast<std::size_t>(tint)] = colour;
        };
        set(Tint::Faint, 0xC9D0DC);
        set(Tint::Position, 0x1670D6);
        set(Tint::Velocity, 0x9A3500);
        set(Tint::Acceleration, 0x560F73);
        return paper;
    }();
    return palette;
}

QFont printFont(int pixels, bool bold) {
    QFont font = textFont(1, bold);
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

Blocks& operator+=(Blocks& blocks, const Blocks& more) {
    blocks.insert(blocks.end(), more.begin(), more.end());
    return blocks;
}

double heightOf(const Blocks& blocks) {
    double height = 0;
    for (const Block& block : blocks)
        height += block.height;
    return height;
}

Blocks gap(double height, Block::Joint joint) {
    return {Block{height, {}, joint}};
}

Blocks richText(const QString& html, const QFont& font, double width) {
    const auto document = std::make_shared<QTextDocument>();
    document->setDefaultFont(font);
    document->setHtml(html);
    return document->isEmpty() ? Blocks() : linesOf(document, printPalette().text, width);
}

Blocks passageBlocks(std::string_view markdown, const Lesson& lesson, double width) {
    const QFont font = printFont(printBodySize);
    return richText(lessonHtml(markdown, lesson, font, printPalette()), font, width);
}

Blocks plainText(const QString& text, const QFont& font, const QColor& colour, double width) {
    const auto document = std::make_shared<QTextDocument>();
    document->setDefaultFont(font);
    document->setPlainText(text);
    return text.isEmpty() ? Blocks() : linesOf(document, colour, width);
}

Blocks writingLines(int count, double width) {
    // 7.5 mm, as in an exercise book.
    constexpr double pitch = 28;
    return Blocks(static_cast<std::size_t>(count),
                  Block{pitch, [width](QPainter& painter) { paintRuling(painter, width, pitch - 2); }});
}

Block stacked(const Blocks& blocks) {
    return {heightOf(blocks), [blocks](QPainter& painter) {
                double top = 0;
                for (const Block& block : blocks) {
                    paintBlockAt(painter, block, {0, top});
                    top += block.height;
                }
            }};
}

Block scaled(const Block& block, double by) {
    return {block.height * by, [block, by](QPainter& painter) {
                painter.scale(by, by);
                paintBlockAt(painter, block, {});
            }};
}

Blocks indented(Blocks blocks, double by) {
    for (Block& block : blocks) {
        if (block.paint)
            block.paint = [inner = block, by](QPainter& painter) { paintBlockAt(painter, inner, {by, 0}); };
    }
    return blocks;
}

Block beside(const Blocks& left, const Blocks& right, double rightStart) {
    return {std::max(heightOf(left), heightOf(right)),
            [first = stacked(left), second = stacked(right), rightStart](QPainter& painter) {
                paintBlockAt(painter, first, {});
                paintBlockAt(painter, second, {rightStart, 0});
            }};
}

Blocks boxed(const Blocks& contents, double width, const QPen& outline, const QBrush& fill) {
    if (heightOf(contents) > tallestBlock)
        return indented(contents, boxPadding);
    constexpr double above = 7;
    const double height = heightOf(contents) + 2 * above;
    return {Block{height, [inner = stacked(contents), width, height, outline, fill](QPainter& painter) {
                      painter.setPen(outline);
                      painter.setBrush(fill);
                      painter.drawRoundedRect(QRectF(0, 0, width, height), 6, 6);
                      paintBlockAt(painter, inner, {boxPadding, above});
                  }}};
}

Blocks paginate(const Blocks& blocks, double pageHeight) {
    Blocks pages;
    Blocks page;
    double room = pageHeight;
    Block::Joint before = Block::Joint::Free;
    for (std::span<const Block> rest = blocks; !rest.empty(); rest = rest.subspan(1)) {
        const Block& block = rest.front();
        if (!block.paint) {
            before = std::max(before, block.joint);
        } else {
            const auto wouldBreak = [&](Block::Joint joint) {
                const double height = before >= joint ? heightUntil(rest, joint) : 0;
                return height > room && height <= pageHeight;
            };
            const bool turns =
                block.height > room || wouldBreak(Block::Joint::Loose) || wouldBreak(Block::Joint::Free);
            if (turns && !page.empty()) {
                pages.push_back(stacked(std::exchange(page, {})));
                room = pageHeight;
            }
            before = block.joint;
        }
        if (block.paint || !page.empty()) {
            page.push_back(block);
            room -= block.height;
        }
    }
    if (!page.empty())
        pages.push_back(stacked(page));
    return pages;
}

} // namespace motionlab
