#include "app/window/step_card.h"

#include "ui/paint/theme/theme.h"
#include "ui/widgets/panels/step_panel.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGuiApplication>
#include <QPushButton>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace motionlab {

StepCard::StepCard(Player& player)
    : back_(new QPushButton), next_(new QPushButton),
      panel_(new StepPanel(player, StepPanel::Audience::Learner, {back_, next_}, this)) {
    setProperty("role", "card");
    back_->setObjectName("back");
    next_->setObjectName("next");
    next_->setProperty("role", "primary");
    for (QPushButton* button : {back_, next_}) {
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this,
                [this, button] { emit moveRequested(button == next_ ? 1 : -1); });
    }
    auto* margins = new QVBoxLayout(this);
    margins->setContentsMargins(spacing::wide, spacing::normal, spacing::wide, spacing::normal);
    margins->addWidget(panel_);

    installEventFilter(this);
    connect(panel_, &StepPanel::reworded, this, [this] { fitSoon(); });
    connect(&player, &Player::opened, this, [this] {
        fittedWidth_ = 0;
        fit();
    });
}

void StepCard::setNavigation(bool canGoBack, bool canGoOn, const QString& nextText) {
    back_->setEnabled(canGoBack);
    back_->setText(tr("Back"));
    next_->setEnabled(canGoOn);
    next_->setText(nextText.isEmpty() ? tr("Next") : nextText);
}

void StepCard::fitSoon(int milliseconds) {
    if (std::exchange(fitIsDue_, true))
        return;
    const auto fitNow = [this] {
        fitIsDue_ = false;
        fit();
    };
    // A posted call also runs where no timer does, as for a picture of the window.
    if (milliseconds == 0)
        QMetaObject::invokeMethod(this, fitNow, Qt::QueuedConnection);
    else
        QTimer::singleShot(milliseconds, this, fitNow);
}

void StepCard::fit() {
    if (!isVisible())
        return;
    // The stage takes what is left, and must not shift under a pointer when a goal is met mid-drag.
    if (std::exchange(fittedWidth_, width()) == width() && QGuiApplication::mouseButtons() != Qt::NoButton) {
        fitSoon(200);
        return;
    }
    // A large window is most likely on a projector.
    panel_->setTextSize(width() > 1000 * theme().textScale ? 1.25 : 1);
    const QMargins margins = layout()->contentsMargins() + contentsMargins();
    const int wanted =
        margins.top() + panel_->heightNeeded(width() - margins.left() - margins.right()) + margins.bottom();
    const int most = std::max(parentWidget()->height() / 2, 2 * next_->sizeHint().height());
    panel_->setScrolling(wanted > most);
    setFixedHeight(std::min(wanted, most));
}

void StepCard::showEvent(QShowEvent* /*event*/) {
    parentWidget()->installEventFilter(this);
    fit();
}

// Not at once: a height set during a resize is overwritten in the layout by the rest of that resize.
bool StepCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitSoon();
    return false;
}

} // namespace motionlab
