#include "app/window/side_column.h"

#include "ui/paint/theme/theme.h"
#include "ui/widgets/code/rule_panel.h"
#include "ui/widgets/graph/graph_panel.h"
#include "ui/widgets/lines/line_inspector.h"
#include "ui/widgets/panels/controls_panel.h"

#include <QVBoxLayout>

namespace motionlab {
namespace {

QFrame* inCard(QWidget* panel) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    auto* margins = new QVBoxLayout(card);
    margins->setContentsMargins(spacing::normal, spacing::tight, spacing::normal, spacing::tight + 2);
    margins->addWidget(panel);
    card->hide();
    return card;
}

void scrollPlainly(QScrollArea& area, QWidget* content) {
    area.setWidget(content);
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
    area.setFocusPolicy(Qt::NoFocus);
    area.viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
}

// A scroll area gives content that wraps its preferred height; these panels should share what there is.
class FillingLayout : public QVBoxLayout {
public:
    using QVBoxLayout::QVBoxLayout;
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

} // namespace

SideColumn::SideColumn(Player& player, LineTools& lineTools, QWidget* parent)
    : QScrollArea(parent), player_(player), lineTools_(lineTools), rule_(new RulePanel(player)),
      inspector_(new QScrollArea), controls_(new ControlsPanel(player)), graph_(new GraphPanel(player)) {
    auto* column = new FillingLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(spacing::normal);
    column->addWidget(inCard(inspector_), 6);
    column->addWidget(inCard(rule_), 5);
    column->addWidget(controls_);
    column->addWidget(inCard(graph_), 3);
    column->addStretch();
    scrollPlainly(*this, column->parentWidget());
    setMinimumWidth(240);
    inspector_->setFocusPolicy(Qt::NoFocus);
    connect(&player, &Player::viewChanged, this, &SideColumn::showPanels);
}

void SideColumn::showPanels() {
    const bool inEditor = player_.lesson().scene == SceneKind::Lines;
    // It has many fields, and most sittings never need it.
    if (inEditor && !inspector_->widget())
        scrollPlainly(*inspector_, new LineInspector(lineTools_));
    const std::array<std::pair<QWidget*, bool>, 4> panels{
        {{inspector_->parentWidget(), inEditor},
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

void SideColumn::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    // A large window is most likely on a projector.
    const double emphasis = width() > 500 * theme().textScale ? 1.25 : 1;
    if (std::exchange(emphasis_, emphasis) != emphasis) {
        rule_->setEmphasis(emphasis);
        graph_->setEmphasis(emphasis);
    }
}

} // namespace motionlab
