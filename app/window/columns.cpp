#include "app/window/columns.h"

#include "ui/theme/theme.h"

#include <QEvent>
#include <QGridLayout>

#include <algorithm>

namespace motionlab {
namespace {

// In a narrower window the step's text also takes the sidebar's width, so that it needs fewer lines
// and leaves the height to the stage.
constexpr int widthForFullSidebar = 1340;

} // namespace

Columns::Columns(QWidget* sidebar, QWidget* stage, QWidget* stepText, QWidget* side)
    : sidebar_(sidebar), stepText_(stepText), grid_(new QGridLayout(new QWidget)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(spacing::normal);
    grid_->setVerticalSpacing(spacing::tight);
    grid_->addWidget(sidebar, 0, 0, 2, 1);
    grid_->addWidget(stage, 0, 1);
    grid_->addWidget(stepText, 1, 1);
    grid_->setColumnStretch(1, 1);
    grid_->setRowStretch(0, 1);
    addWidget(grid_->parentWidget());
    addWidget(side);
    setStretchFactor(0, 1);
    setHandleWidth(spacing::normal);
    setChildrenCollapsible(false);
    connect(this, &QSplitter::splitterMoved, this, [this] { movedByUser_ = true; });
}

bool Columns::event(QEvent* event) {
    const bool handled = QSplitter::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        shareOut();
    return handled;
}

void Columns::shareOut() {
    const double scale = (1 + theme().textScale) / 2;
    sidebar_->setFixedWidth(qRound(std::clamp(width() * 0.16, 184.0, 260.0) * scale));
    const bool narrow = width() < widthForFullSidebar * theme().textScale;
    if (narrow != std::exchange(textRunsUnderSidebar_, narrow)) {
        grid_->removeWidget(sidebar_);
        grid_->removeWidget(stepText_);
        grid_->addWidget(sidebar_, 0, 0, narrow ? 1 : 2, 1);
        grid_->addWidget(stepText_, 1, narrow ? 0 : 1, 1, narrow ? 2 : 1);
    }
    const int side = qRound(std::clamp(width() * 0.29, 330.0, 540.0) * scale);
    if (!movedByUser_)
        setSizes({width() - side - handleWidth(), side});
}

} // namespace motionlab
