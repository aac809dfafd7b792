#include "ui/widgets/panels/choice_button.h"

#include "ui/widgets/common/badge.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QTextDocumentFragment>

namespace motionlab {
namespace {

int badgeWidth(double size) {
    return textFont(size * 1.4).pixelSize();
}

} // namespace

ChoiceButton::ChoiceButton(int number, int place, std::string_view markdown, const Lesson& lesson,
                           double size)
    : place_(place), size_(size) {
    setObjectName(QString("choice%1").arg(number));
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    auto* label = new PassageLabel("choiceText", this);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->setPassage(markdown, lesson, size);
    label->setAlignment(Qt::AlignVCenter);

    setAccessibleName(QTextDocumentFragment::fromHtml(label->text()).toPlainText());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(badgeWidth(size) + spacing::wide, spacing::tight + 1, spacing::tight,
                               spacing::tight + 1);
    layout->addWidget(label);
}

void ChoiceButton::setMark(Mark mark) {
    mark_ = mark;
    update();
}

void ChoiceButton::setShare(double share) {
    share_ = share;
    update();
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/) {
    const Palette& c = colours();
    const QColor colour = mark_ == Mark::None ? c.accent : mark_ == Mark::Wrong ? c.bad : c.good;
    const bool stands = isChecked() || mark_ != Mark::None;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(c.text, 3) : stands ? QPen(colour, 2) : QPen(c.outline, 1));
    painter.setBrush(isChecked() || underMouse() ? c.selection : c.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);

    painter.fillRect(QRectF(3, 3, (width() - 6) * share_, height() - 6), withAlpha(colour, 0.22));
    const double side = badgeWidth(size_);
    const QRectF badge(spacing::normal - 1, (height() - side) / 2, side, side);
    if (mark_ == Mark::None || mark_ == Mark::Answer)
        paintTextBadge(painter, badge, QChar(u'A' + place_), stands ? colour : c.mutedText, stands);
    else
        paintVerdictBadge(painter, badge, mark_ == Mark::Right ? Judged::Right : Judged::Wrong);
}

} // namespace motionlab
