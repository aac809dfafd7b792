#include "ui/widgets/panels/sidebar_delegate.h"

#include "ui/paint/theme/icons.h"
#include "ui/paint/theme/theme.h"
#include "ui/widgets/common/badge.h"
#include "ui/widgets/common/host.h"
#include "ui/widgets/common/style.h"

#include <QAbstractItemView>

namespace motionlab {
namespace {

using Row = SidebarDelegate::Row;

Row rowOf(const QModelIndex& index) {
    return static_cast<Row>(index.data(SidebarDelegate::rowRole).toInt());
}

QFont fontOf(Row row) {
    return textFont(row == Row::Lesson || row == Row::Project ? 1 : 0.9, row == Row::Heading);
}

int badgeLeft(Row row) {
    return spacing::normal + (row == Row::Exercise ? spacing::wide : 0);
}

QMargins textMargins(Row row) {
    if (row == Row::Heading)
        return {spacing::normal, spacing::wide, spacing::tight, 2};
    return {badgeLeft(row) + textFont().pixelSize() + spacing::normal, spacing::tight, 2, spacing::tight};
}

} // namespace

SidebarDelegate::SidebarDelegate(QAbstractItemView* view) : QStyledItemDelegate(view), view_(view) {}

void SidebarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    const Row row = rowOf(index);
    const Palette& c = colours();
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QRectF box = QRectF(option.rect).adjusted(1, 1, -1, -1);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (row != Row::Heading &&
        (selected || option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus))) {
        painter->setPen(option.state & QStyle::State_HasFocus ? QPen(c.text, 2)
                        : selected                            ? QPen(c.accent, 1.5)
                                                              : QPen(Qt::NoPen));
        painter->setBrush(selected ? c.selection : c.panel);
        painter->drawRoundedRect(box, 6, 6);
    }
    const double side = textFont().pixelSize();
    const QRectF badge(option.rect.left() + badgeLeft(row), box.center().y() - side / 2, side, side);
    const double progress = index.data(progressRole).toDouble();
    if (index.data(tickRole).toBool())
        paintVerdictBadge(*painter, badge, Judged::Done);
    else if (row == Row::Exercise && progress == 0)
        icon("exercise").paint(painter, badge.toRect());
    else if (row == Row::Project)
        icon("sketch").paint(painter, badge.toRect());
    else if (row != Row::Heading)
        paintProgressBadge(*painter, badge, progress);
    painter->setFont(fontOf(row));
    painter->setPen(row == Row::Heading ? c.tint(static_cast<Tint>(index.data(tintRole).toInt()))
                    : row != Row::Exercise || selected ? c.text
                                                       : c.mutedText);
    painter->drawText(option.rect - textMargins(row), Qt::AlignVCenter | Qt::TextWordWrap,
                      index.data().toString());
    painter->restore();
}

QSize SidebarDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    const Row row = rowOf(index);
    const QMargins margins = textMargins(row);
    const int width = view_->viewport()->width();
    const QString text = index.data().toString();
    // The view asks for every row several times over, and shaping text is slow.
    if (const std::pair now(width, theme().textScale); std::exchange(measuredAt_, now) != now)
        heights_.clear();
    int& height = heights_[{text, row}];
    if (height == 0)
        height = QFontMetrics(fontOf(row))
                     .boundingRect(QRect(0, 0, width - margins.left() - margins.right(), 0), Qt::TextWordWrap,
                                   text)
                     .height();
    return {width, std::max(height + margins.top() + margins.bottom(),
                            host().isTablet || suitsFingers(*view_) ? fingerWidth : 0)};
}

} // namespace motionlab
