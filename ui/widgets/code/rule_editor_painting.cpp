#include "ui/paint/theme/theme.h"
#include "ui/widgets/code/rule_editor.h"

#include <QPainter>

namespace motionlab {

QColor RuleEditor::bandColour(int line) const {
    if (trouble_ && trouble_->line == line + 1)
        return withAlpha(colours().bad, 0.08);
    if (notes_[line].current)
        return colours().selection;
    return notes_[line].added ? withAlpha(colours().good, 0.08) : QColor(Qt::transparent);
}

void RuleEditor::paintEvent(QPaintEvent* event) {
    const auto [first, end] = visibleNotes();
    {
        QPainter painter(viewport());
        for (int line = first; line < end; ++line)
            painter.fillRect(lineRect(line).toRect(), bandColour(line));
    }
    CodeEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(valueFont_);
    for (int line = first; line < end; ++line) {
        const QRectF area = valueRect(line);
        if (area.isEmpty())
            continue;
        const bool current = notes_[line].current;
        painter.setPen(Qt::NoPen);
        painter.setBrush(current ? colours().accent : colours().window);
        painter.drawRoundedRect(area, spacing::tight, spacing::tight);
        painter.setPen(current                        ? colours().onAccent
                       : notes_[line].columns.empty() ? colours().mutedText
                                                      : colours().text);
        painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, fittedValue(line));
    }
}

void RuleEditor::paintMargin() {
    QPainter painter(margin_);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFontMetricsF metrics(document()->defaultFont());
    const double character = metrics.horizontalAdvance('0');
    painter.setFont(document()->defaultFont());
    const auto [first, end] = visibleNotes();
    for (int line = first; line < end; ++line) {
        const LineNote& note = notes_[line];
        const QRectF whole = lineRect(line);
        painter.fillRect(whole.toRect(), bandColour(line));
        const QRectF sign(0, whole.top() + 1, 1.2 * character, metrics.height());
        const QRectF number(sign.topRight(), QPointF(margin_->width(), sign.bottom()));
        if (note.breakpoint) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours().bad);
            painter.drawRoundedRect(number, spacing::tight, spacing::tight);
        }
        painter.setPen(note.breakpoint ? colours().panel : colours().mutedText);
        painter.drawText(number.adjusted(0, 0, -0.3 * character, 0), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(line + 1));
        const bool troubled = trouble_ && trouble_->line == line + 1;
        painter.setPen(troubled ? colours().bad : note.current ? colours().accent : colours().good);
        if (troubled || note.current || note.added)
            painter.drawText(sign, Qt::AlignCenter, troubled ? "!" : note.current ? "▶" : "+");
    }
}

} // namespace motionlab
