#include "ui/widgets/present/class_panels.h"

#include "ui/paint/theme/theme.h"
#include "ui/widgets/code/rule_panel.h"
#include "ui/widgets/graph/graph_panel.h"
#include "ui/widgets/lines/line_inspector.h"
#include "ui/widgets/panels/controls_panel.h"

#include <QScrollArea>
#include <QVBoxLayout>

#include <algorithm>

namespace motionlab {
namespace {

// For the widgets that take their sizes from the theme's style sheet.
QString enlargedStyle(double emphasis) {
    const auto px = [emphasis](double length) { return qRound(length * emphasis); };
    const int text = textFont(emphasis).pixelSize();
    const int groove = 2 * px(3);
    const int overhang = px(8);
    return QString("QLabel, QCheckBox, QPushButton, QLineEdit, QComboBox { font-size: %1px; }"
                   "#working { font-size: %9px; }"
                   "motionlab--ControlsPanel QLineEdit { min-width: %2px; max-width: %2px; }"
                   "QCheckBox::indicator { width: %3px; height: %3px; }"
                   "QSlider:horizontal { min-height: %4px; }"
                   "QSlider::groove:horizontal { height: %5px; }"
                   "QSlider::handle:horizontal { width: %6px; margin: -%7px 0; border-radius: %8px; }")
               .arg(text)
               .arg(text * 7 / 2)
               .arg(px(16))
               .arg(px(28))
               .arg(groove)
               .arg(groove + 2 * overhang - 6)
               .arg(overhang)
               .arg(groove / 2 + overhang)
               .arg(text * 9 / 10) +
           QString("QToolButton { font-size: %1px; icon-size: %2px; }")
               .arg(textFont(0.85 * emphasis).pixelSize())
               .arg(px(22));
}

} // namespace

ClassPanels::ClassPanels(Player& player, LineTools& lineTools, QWidget* parent)
    : QWidget(parent), player_(player), inspector_(new QScrollArea), rule_(new RulePanel(player)),
      controls_(new ControlsPanel(player)), graph_(new GraphPanel(player)) {
    inspector_->setWidget(new LineInspector(lineTools));
    inspector_->widget()->setAutoFillBackground(false);
    inspector_->viewport()->setAutoFillBackground(false);
    inspector_->setWidgetResizable(true);
    inspector_->setFrameShape(QFrame::NoFrame);
    inspector_->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(inspector_, 6);
    column->addWidget(rule_, 5);
    column->addWidget(controls_);
    column->addWidget(graph_, 4);
    column->addStretch();
}

ClassPanels::Choice ClassPanels::available() const {
    return {true, !player_.step().controls.empty() || player_.lesson().scene == SceneKind::Lines,
            !player_.view().plot.names.empty()};
}

void ClassPanels::showPanels(Choice choice) {
    shown_ = choice;
    inspector_->setVisible(choice.controls && player_.lesson().scene == SceneKind::Lines);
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
    if (!controls_->isHidden()) {
        controls_->resize(width, controls_->height());
        height += controls_->sizeHint().height();
    }
    return {width, height};
}

} // namespace motionlab
