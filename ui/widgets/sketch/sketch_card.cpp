#include "ui/widgets/sketch/sketch_card.h"

#include "ui/paint/theme/icons.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"

#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QToolButton>

namespace motionlab {
namespace {

int captionHeight() {
    return textFont(3.3).pixelSize();
}

} // namespace

SketchCard::SketchCard(const SketchWork& work, QMenu* menu)
    : title_(toQString(work.title).simplified()), dialect_(work.source.dialect) {
    setObjectName("card:" + toQString(menu ? work.title : work.origin));
    setAccessibleName(title_);
    setAccessibleDescription(dialectName(dialect_));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    if (menu) {
        menu->setParent(this, menu->windowFlags());
        menuButton_ = makeMenuButton(menu, "menu:" + title_);
        menuButton_->setParent(this);
    }
}

void SketchCard::setPicture(const QImage& picture) {
    picture_ = picture;
    update();
}

QSize SketchCard::sizeHint() const {
    const int width = textFont(14.5).pixelSize();
    return {width, width * 3 / 4 + captionHeight()};
}

void SketchCard::resizeEvent(QResizeEvent* /*event*/) {
    if (menuButton_)
        menuButton_->setGeometry(QRect(0, 0, captionHeight(), captionHeight())
                                     .translated(width() - captionHeight(), height() - captionHeight())
                                     .adjusted(2, 2, -2, -2));
}

void SketchCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), spacing::normal, spacing::normal);
    painter.fillPath(outline, underMouse() ? colours().selection : colours().panel);
    const QRect area(0, 0, width(), height() - captionHeight());
    if (picture_.isNull()) {
        motionlab::icon("sketch").paint(&painter, QRect(area.center() - QPoint(20, 20), QSize(40, 40)),
                                        Qt::AlignCenter, QIcon::Disabled);
    } else {
        const QSizeF part = QSizeF(area.size()).scaled(picture_.size(), Qt::KeepAspectRatio);
        painter.setClipPath(outline);
        painter.drawImage(
            area, picture_,
            QRectF(QPointF(picture_.width() - part.width(), picture_.height() - part.height()) / 2, part));
        painter.setClipping(false);
    }
    painter.strokePath(outline, hasFocus()     ? QPen(colours().text, 3)
                                : underMouse() ? QPen(colours().accent, 2)
                                               : QPen(colours().border, 1.5));

    const QRect caption(spacing::wide, area.bottom() + spacing::tight,
                        width() - spacing::wide - (menuButton_ ? captionHeight() : spacing::wide),
                        captionHeight() - 2 * spacing::tight);
    painter.setPen(colours().text);
    painter.setFont(textFont(1, true));
    painter.drawText(caption, Qt::AlignTop,
                     painter.fontMetrics().elidedText(title_, Qt::ElideRight, caption.width()));
    painter.setPen(colours().mutedText);
    painter.setFont(textFont(0.85));
    painter.drawText(caption, Qt::AlignBottom, dialectName(dialect_));
}

} // namespace motionlab
