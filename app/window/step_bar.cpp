#include "app/window/step_bar.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/player/player.h"
#include "ui/widgets/common/style.h"
#include "ui/widgets/panels/step_dots.h"

#include <QBoxLayout>
#include <QPushButton>

namespace motionlab {

StepBar::StepBar(Player& player, QWidget* parent)
    : QWidget(parent), back_(new QPushButton), next_(new QPushButton) {
    back_->setObjectName("back");
    next_->setObjectName("next");
    for (QPushButton* button : {back_, next_}) {
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this,
                [this, button] { emit moveRequested(button == next_ ? 1 : -1); });
    }
    auto* dots = new StepDots(player);
    connect(dots, &StepDots::stepChosen, this, &StepBar::stepChosen);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(spacing::tight);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addWidget(back_);
    row->addStretch();
    row->addWidget(dots);
    row->addStretch();
    row->addWidget(next_);

    const auto showProgress = [this, &player] {
        const bool done = player.workspace().isDone(player.lesson(), player.activity().stepNumber());
        setRole(*next_, done ? "primary" : "");
    };
    connect(&player, &Player::progressChanged, this, showProgress);
    showProgress();
}

void StepBar::setNavigation(bool canGoBack, bool canGoOn, const QString& nextText) {
    back_->setEnabled(canGoBack);
    back_->setText(tr("Back"));
    next_->setEnabled(canGoOn);
    next_->setText(nextText.isEmpty() ? tr("Next") : nextText);
}

} // namespace motionlab
