#include "ui/widgets/present/class_panels.h"

#include "ui/paint/theme/theme.h"
#include "ui/widgets/code/rule_panel.h"
#include "ui/widgets/common/style.h"
#include "ui/widgets/graph/graph_panel.h"
#include "ui/widgets/lines/board_panel.h"
#include "ui/widgets/lines/line_inspector.h"
#include "ui/widgets/lines/line_pair_forms.h"
#include "ui/widgets/panels/controls_panel.h"

#include <QVBoxLayout>

#include <algorithm>

namespace motionlab {

ClassPanels::ClassPanels(Player& player, LineTools& lineTools, QWidget* parent)
    : QWidget(parent), player_(player), board_(new BoardPanel(player, lineTools)),
      forms_(new LinePairForms(lineTools)), inspector_(new LineInspector(lineTools)),
      rule_(new RulePanel(player)), controls_(new ControlsPanel(player)), graph_(new GraphPanel(player)) {

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(board_);
    column->addWidget(forms_);
    column->addWidget(inspector_, 6);
    column->addWidget(rule_, 5);
    column->addWidget(controls_);
    column->addWidget(graph_, 4);
    column->addStretch();
}

bool ClassPanels::hasWorking() const {
    // Where the step hides it, it would give the answer away.
    const Step& step = player_.step();
    return player_.lesson().scene == SceneKind::Lines &&
           (step.showsWorking || !step.prediction || player_.view().guess.revealed);
}

ClassPanels::Choice ClassPanels::available() const {
    return {!player_.lesson().constructs, !player_.step().controls.empty() || hasWorking(),
            !player_.view().plot.names.empty()};
}

void ClassPanels::showPanels(Choice choice) {
    shown_ = choice;
    inspector_->setVisible(choice.controls && hasWorking());
    board_->setHidden(inspector_->isHidden() || !player_.lesson().isBoard);
    forms_->setHidden(inspector_->isHidden() || player_.lesson().isBoard);
    rule_->setVisible(choice.rule);
    controls_->setVisible(choice.controls && !player_.step().controls.empty());
    graph_->setVisible(choice.graph);
    setVisible(choice != Choice());
}

void ClassPanels::setEmphasis(double emphasis) {
    if (const QString style = enlargedStyle(emphasis); style != styleSheet()) {
        emphasis_ = emphasis;
        setStyleSheet(style);
        rule_->setEmphasis(emphasis);
        graph_->setEmphasis(emphasis);
    }
}

QSize ClassPanels::sizeNeeded(QSize screen) {
    const int character = textFont(emphasis_).pixelSize();
    const bool wide = !rule_->isHidden() || !inspector_->isHidden();
    const int width = std::min((wide ? 23 : 18) * character, screen.width() * 9 / 20);
    int height = 0;
    if (!inspector_->isHidden())
        height += screen.height();
    if (!rule_->isHidden())
        height += std::min(rule_->sizeHint().height(), screen.height() * 3 / 5);
    if (!graph_->isHidden())
        height += graph_->sizeHint().height();
    if (!controls_->isHidden())
        height += controls_->heightForWidth(width);
    return {width, height};
}

} // namespace motionlab
