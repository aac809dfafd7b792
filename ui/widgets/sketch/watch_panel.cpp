#include "ui/widgets/sketch/watch_panel.h"

#include "ui/paint/theme/theme.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/style.h"
#include "ui/widgets/graph/graph_panel.h"
#include "ui/widgets/sketch/console.h"
#include "ui/widgets/sketch/inspector.h"
#include "ui/widgets/sketch/sketch_controls.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>

namespace motionlab {

WatchPanel::WatchPanel(SketchPlayer& player)
    : player_(player), pages_(new QStackedWidget), controls_(new SketchControls(player)),
      graph_(new GraphPanel(player)) {
    setProperty("role", "card");
    auto* scroller = new QScrollArea;
    scroller->setWidget(controls_);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setMinimumSize(1, 1);
    controls_->setAutoFillBackground(false);
    for (QWidget* page : QWidgetList{new Inspector(player), scroller, new Console(player)})
        pages_->addWidget(page);
    tabs_ = {makeAction(
                 this, "showVariables", [] { return tr("Variables"); }, [this] { show(Variables); }),
             makeAction(
                 this, "showSliders", [] { return tr("Sliders"); }, [this] { show(Sliders); }),
             makeAction(
                 this, "showConsole", [] { return tr("Console"); }, [this] { show(Printed); })};
    auto* header = new QHBoxLayout;
    header->setSpacing(spacing::tight);
    for (QAction* tab : std::as_const(tabs_)) {
        tab->setCheckable(true);
        header->addWidget(makeButton(tab, Qt::ToolButtonTextOnly));
    }
    header->addStretch();
    slidersTab_ = header->itemAt(Sliders)->widget();
    auto* left = new QVBoxLayout;
    left->setSpacing(2);
    left->addLayout(header);
    left->addWidget(pages_, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::normal, spacing::tight, spacing::tight, spacing::tight);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addLayout(left, 1);
    row->addWidget(graph_, 1);
    setMinimumSize(1, 1);

    connect(controls_, &SketchControls::rebuilt, this, &WatchPanel::followControls);
    connect(&player, &Playback::opened, this, [this] {
        hasPrinted_ = false;
        followControls();
    });
    connect(&player, &SketchPlayer::valuesChanged, this, [this] {
        if (!hasPrinted_ && (!player_.run().printed().empty() || !player_.run().printedInVain().empty())) {
            hasPrinted_ = true;
            show(Printed);
        }
    });
    connect(&player, &Playback::viewChanged, this,
            [this] { graph_->setHidden(player_.plot().names.empty()); });
    onThemeChange(this, [this] { setEmphasis(emphasis_); });
}

void WatchPanel::setEmphasis(double emphasis) {
    emphasis_ = emphasis;
    graph_->setEmphasis(emphasis);
    controls_->setStyleSheet(emphasis > 1 ? enlargedStyle(emphasis) : QString());
    pages_->widget(Variables)->setFont(textFont(emphasis));
    pages_->widget(Printed)->setFont(codeFont(0.93 * emphasis));
}

void WatchPanel::resizeEvent(QResizeEvent* /*event*/) {
    static_cast<QBoxLayout*>(layout())->setDirection(width() < height() ? QBoxLayout::TopToBottom
                                                                        : QBoxLayout::LeftToRight);
}

void WatchPanel::show(Page page) {
    pages_->setCurrentIndex(page);
    for (int tab = 0; tab < tabs_.size(); ++tab)
        tabs_[tab]->setChecked(tab == page);
}

void WatchPanel::followControls() {
    slidersTab_->setHidden(controls_->isEmpty());
    show(controls_->isEmpty() ? Variables : Sliders);
}

} // namespace motionlab
