#include "ui/widgets/code/rule_margin.h"

#include "ui/paint/text/highlighter.h"
#include "ui/paint/theme/theme.h"
#include "ui/widgets/code/rule_editor.h"

#include <QMouseEvent>
#include <QPainter>

namespace motionlab {

RuleMargin::RuleMargin(RuleEditor& editor) : QWidget(&editor), editor_(editor) {
    setObjectName("ruleMargin");
    setCursor(Qt::PointingHandCursor);
}

bool RuleMargin::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(
            dialectOf(*editor_.document()) == Dialect::Rule
                ? tr("Click to pause when this line next runs. + marks a line that is new in this step.")
                : tr("Click to pause when this line next runs."));
    return QWidget::event(event);
}

void RuleMargin::mousePressEvent(QMouseEvent* event) {
    const int line = editor_.lineAt(event->position().y());
    if (event->button() == Qt::LeftButton && event->position().y() <= editor_.lineRect(line).bottom())
        emit clicked(line);
}

void RuleMargin::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFontMetricsF metrics(editor_.document()->defaultFont());
    const double character = metrics.horizontalAdvance('0');
    painter.setFont(editor_.document()->defaultFont());
    const auto [first, end] = editor_.visibleNotes();
    for (int line = first; line < end; ++line) {
        if (!editor_.isShown(line))
            continue;
        const LineNote& note = editor_.notes()[line];
        const QRectF whole = editor_.lineRect(line);
        painter.fillRect(whole.toRect(), editor_.bandColour(line));
        const QRectF sign(0, whole.top() + 1, 1.2 * character, metrics.height());
        const QRectF number(sign.topRight(), QPointF(width(), sign.bottom()));
        if (note.breakpoint) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours().bad);
            painter.drawRoundedRect(number, spacing::tight, spacing::tight);
        }
        painter.setPen(note.breakpoint ? colours().panel : colours().mutedText);
        painter.drawText(number.adjusted(0, 0, -0.5 * character, 0), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(line + 1));
        const bool troubled = editor_.isTroubled(line);
        painter.setPen(troubled ? colours().bad : note.current ? colours().accent : colours().good);
        if (troubled || note.current || note.added)
            painter.drawText(sign, Qt::AlignCenter, troubled ? "!" : note.current ? "▶" : "+");
    }
}

} // namespace motionlab
