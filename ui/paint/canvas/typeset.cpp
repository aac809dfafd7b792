#include "ui/paint/canvas/typeset.h"

#include "ui/session/lines/maths_text.h"

#include <QFontMetricsF>
#include <QPainter>

namespace motionlab {
namespace {

// In ems. The fonts' own line heights leave room for Japanese, which would set a fraction's parts far apart.
constexpr double aboveBaseline = 0.98;
constexpr double belowBaseline = 0.34;
constexpr double minusLevel = 0.36;
constexpr double partSize = 0.92;
constexpr double rootSignWidth = 0.6;
// How far the parts' own empty margins may overlap the bar.
constexpr double partOverlap = 0.06;

// Up to the code that ends the part, which is taken too.
QString takePart(QStringView& marked) {
    qsizetype length = 0;
    for (int depth = 0; length < marked.size(); ++length) {
        const char16_t code = marked[length].unicode();
        if (depth == 0 && (code == maths::Close || code == maths::Over))
            break;
        depth += code == maths::Close ? -1 : maths::isCode(code) && code != maths::Over ? 1 : 0;
    }
    const QString part = marked.first(length).toString();
    marked = marked.sliced(std::min(length + 1, marked.size()));
    return part;
}

} // namespace

Typeset::Typeset(const QString& marked, const QFont& font, const Palette& palette, const QColor& ink,
                 double width)
    : em_(font.pixelSize()) {
    for (const QStringView text : QStringView(marked).split(u'\n')) {
        const bool isIndented = text.startsWith(u'\t');
        if (!isIndented && !rows_.empty())
            size_.rheight() += 0.3 * em_;
        place(rows_.emplace_back(readRow(text.sliced(isIndented ? 1 : 0), font, palette, ink)),
              isIndented ? 0.6 * em_ : 0, width);
    }
}

Typeset::Row Typeset::readRow(QStringView marked, const QFont& font, const Palette& palette,
                              const QColor& ink) {
    Row row;
    QString text;
    QList<QTextLayout::FormatRange> ranges;
    std::vector<QTextCharFormat> open(1);
    open.back().setForeground(ink);
    const auto append = [&](QStringView part, const QTextCharFormat& format) {
        ranges.append({static_cast<int>(text.size()), static_cast<int>(part.size()), format});
        text += part;
    };
    while (!marked.isEmpty()) {
        const qsizetype run = std::ranges::find_if(marked, maths::isCode) - marked.begin();
        const char16_t code = marked.front().unicode();
        if (run > 0)
            append(marked.first(run), open.back());
        marked = marked.sliced(std::max<qsizetype>(run, 1));
        QTextCharFormat format = open.back();
        if (run > 0) {
            continue;
        }
        if (code == maths::OpenFraction || code == maths::OpenRoot) {
            const bool isRoot = code == maths::OpenRoot;
            QFont inner = font;
            inner.setPixelSize(qRound(font.pixelSize() * (isRoot ? 1 : partSize)));
            inner.setBold(font.bold() || format.fontWeight() == QFont::Bold);
            Inset inset{static_cast<int>(text.size()), format.foreground().color()};
            for (int part = 0; part < (isRoot ? 1 : 2); ++part)
                inset.width = std::max(
                    inset.width,
                    inset.parts.emplace_back(takePart(marked), inner, palette, inset.ink).size().width());
            inset.width += font.pixelSize() * (isRoot ? rootSignWidth + 0.1 : 0.45);
            // The gap is one space that does not break, made as wide as the inset.
            format.setFontLetterSpacingType(QFont::AbsoluteSpacing);
            format.setFontLetterSpacing(inset.width - QFontMetricsF(font).horizontalAdvance(QChar::Nbsp));
            append(u"\u00A0", format);
            row.insets.push_back(std::move(inset));
        } else if (code >= maths::OpenBold) {
            if (code == maths::OpenBold)
                format.setFontWeight(QFont::Bold);
            else if (code == maths::OpenItalic)
                format.setFontItalic(true);
            else if (code < maths::OpenTint)
                format.setVerticalAlignment(code == maths::OpenRaised ? QTextCharFormat::AlignSuperScript
                                                                      : QTextCharFormat::AlignSubScript);
            else
                format.setForeground(palette.tint(static_cast<Tint>(code - maths::OpenTint)));
            open.push_back(format);
        } else if (open.size() > 1) {
            open.pop_back();
        }
    }
    row.text = std::make_unique<QTextLayout>(text, font);
    row.text->setFormats(ranges);
    return row;
}

void Typeset::place(Row& row, double indent, double width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    row.text->setTextOption(option);
    row.text->setCacheEnabled(true);
    row.text->beginLayout();
    for (QTextLine line = row.text->createLine(); line.isValid(); line = row.text->createLine()) {
        // What does not fit carries on further in.
        const double left = line.lineNumber() == 0 ? indent : 3 * indent;
        line.setLineWidth(width - left);
        const auto isInLine = [&](const Inset& inset) {
            return inset.position >= line.textStart() &&
                   inset.position < line.textStart() + line.textLength();
        };
        double above = aboveBaseline * em_;
        double below = belowBaseline * em_;
        for (const Inset& inset : row.insets) {
            if (isInLine(inset) && inset.parts.size() == 2) {
                above = std::max(above, inset.parts[0].size().height() + (minusLevel - partOverlap) * em_);
                below = std::max(below, inset.parts[1].size().height() - (minusLevel + partOverlap) * em_);
            }
        }
        const double baseline = size_.height() + above;
        line.setPosition({left, baseline - line.ascent()});
        for (Inset& inset : row.insets) {
            if (isInLine(inset))
                inset.origin = {line.cursorToX(inset.position), baseline - minusLevel * em_};
        }
        size_ = {std::max(size_.width(), left + line.naturalTextWidth()), baseline + below};
    }
    row.text->endLayout();
}

void Typeset::paint(QPainter& painter, QPointF topLeft) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(topLeft);
    for (const Row& row : rows_) {
        row.text->draw(&painter, {});
        for (const Inset& inset : row.insets)
            paintInset(painter, inset);
    }
    painter.restore();
}

void Typeset::paintInset(QPainter& painter, const Inset& inset) const {
    const auto at = [&](double x, double y) { return inset.origin + QPointF(x, y) * em_; };
    const double width = inset.width / em_;
    painter.setPen(QPen(inset.ink, std::max(1.0, em_ / 14)));
    if (inset.parts.size() == 1) {
        painter.drawPolyline(QPolygonF{at(0.05, 0.05), at(0.17, -0.03), at(0.33, 0.42),
                                       at(rootSignWidth, -0.55), at(width, -0.55)});
        inset.parts[0].paint(painter, at(rootSignWidth + 0.05, minusLevel - aboveBaseline));
        return;
    }
    painter.drawLine(at(0.12, 0), at(width - 0.12, 0));
    const QSizeF top = inset.parts[0].size() / em_;
    const QSizeF bottom = inset.parts[1].size() / em_;
    inset.parts[0].paint(painter, at((width - top.width()) / 2, partOverlap - top.height()));
    inset.parts[1].paint(painter, at((width - bottom.width()) / 2, -partOverlap));
}

} // namespace motionlab
