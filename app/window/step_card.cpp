#include "app/window/step_card.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/player/library.h"
#include "ui/session/player/player.h"
#include "ui/session/text/language.h"
#include "ui/widgets/panels/step_panel.h"

#include <QBoxLayout>
#include <QLabel>

#include <utility>

namespace motionlab {

StepCard::StepCard(Player& player, QWidget* parent)
    : QFrame(parent), player_(player), title_(new QLabel), count_(new QLabel),
      panel_(new StepPanel(player, StepPanel::Audience::Learner, this)) {
    setProperty("role", "card");
    title_->setObjectName("lessonTitle");

    title_->setTextFormat(Qt::PlainText);
    title_->setMinimumWidth(1);
    count_->setProperty("role", "muted");

    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(count_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::wide, spacing::normal, spacing::wide, spacing::wide);
    column->setSpacing(0);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(heading);
    column->addWidget(panel_, 1);

    connect(panel_, &StepPanel::reworded, this, &QWidget::updateGeometry);
    connect(&player, &Player::opened, this, &StepCard::showTitle);
    onThemeChange(this, [this] { showTitle(); });
    onLanguageChange(this, [this] { showTitle(); });
}

void StepCard::setEmphasis(double emphasis) {
    if (std::exchange(emphasis_, emphasis) != emphasis)
        showTitle();
    panel_->setTextSize(emphasis);
}

int StepCard::heightNeeded(int width) const {
    const QMargins margins = layout()->contentsMargins() + contentsMargins();
    return margins.top() + layout()->itemAt(0)->sizeHint().height() +
           panel_->heightNeeded(width - margins.left() - margins.right()) + margins.bottom();
}

void StepCard::showTitle() {
    const int step = player_.activity().stepNumber();
    const int steps = player_.lesson().stepCount();
    title_->setFont(textFont(0.9 * emphasis_, true));
    title_->setText(titleOf(player_.lesson()));
    title_->setStyleSheet("color: " + colours().tint(chapterTint(player_.lesson().chapter)).name());
    count_->setFont(textFont(0.9 * emphasis_));
    count_->setText(step > 0 && steps > 1 ? tr("%1 of %2").arg(step).arg(steps) : QString());
}

} // namespace motionlab
