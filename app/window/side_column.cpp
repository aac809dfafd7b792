#include "app/window/side_column.h"

#include "ui/code/rule_panel.h"
#include "ui/graph/graph_panel.h"
#include "ui/lines/line_inspector.h"
#include "ui/panels/controls_panel.h"
#include "ui/theme/theme.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace motionlab {
namespace {

QFrame* inCard(QWidget* panel) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    auto* margins = new QVBoxLayout(card);
    margins->setContentsMargins(spacing::normal, spacing::tight, spacing::normal, spacing::tight + 2);
    margins->addWidget(panel);
    return card;
}

} // namespace

SideColumn::SideColumn(Player& player, LineTools& lineTools, QWidget* parent)
    : QWidget(parent), player_(player), rule_(new RulePanel(player)), inspector_(new QScrollArea),
      controls_(new ControlsPanel(player)), graph_(new GraphPanel(player)) {
    inspector_->setWidget(new LineInspector(player, lineTools));
    inspector_->widget()->setAutoFillBackground(false);
    inspector_->viewport()->setAutoFillBackground(false);
    inspector_->setWidgetResizable(true);
    inspector_->setFrameShape(QFrame::NoFrame);
    inspector_->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::normal);
    column->addWidget(inCard(inspector_), 6);
    column->addWidget(inCard(rule_), 5);
    column->addWidget(controls_);
    column->addWidget(inCard(graph_), 3);
    column->addStretch();
    connect(&player, &Player::viewChanged, this, &SideColumn::showPanels);
}

void SideColumn::showPanels() {
    const std::array<std::pair<QWidget*, bool>, 4> panels{
        {{inspector_->parentWidget(), player_.lesson().scene == SceneKind::Lines},
         {rule_->parentWidget(), player_.view().showsRule},
         {controls_, !player_.step().controls.empty()},
         {graph_->parentWidget(), !player_.view().plot.names.empty()}}};
    bool any = false;
    for (const auto& [panel, needed] : panels) {
        panel->setVisible(needed);
        any = any || needed;
    }
    setVisible(any);
}

} // namespace motionlab
