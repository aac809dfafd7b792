#include "app/window/columns.h"

#include "ui/paint/theme/theme.h"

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
    const auto share = [&](double part, double least, double most) {
        // Large text widens a column only as far as leaves room for the stage.
        return qRound(std::clamp(width() * part * scale, least, most * scale));
    };
    sidebar_->setFixedWidth(share(0.16, 184, 260));
    const bool narrow = width() < widthForFullSidebar * theme().textScale;
    if (narrow != std::exchange(textRunsUnderSidebar_, narrow)) {
        grid_->removeWidget(sidebar_);
        grid_->removeWidget(stepText_);
        grid_->addWidget(sidebar_, 0, 0, narrow ? 1 : 2, 1);
        grid_->addWidget(stepText_, 1, narrow ? 0 : 1, 1, narrow ? 2 : 1);
    }
    const int side = share(0.29, 330, 540);
    if (!movedByUser_)
        setSizes({width() - side - handleWidth(), side});
}

} // namespace motionlab
