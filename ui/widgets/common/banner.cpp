#include "ui/widgets/common/banner.h"

#include "ui/paint/theme/theme.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/announce.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace motionlab {

Banner::Banner(QWidget* parent) : QFrame(parent), label_(new QLabel), remedy_(new QPushButton) {
    setObjectName("banner");
    setProperty("role", "card");
    label_->setObjectName("bannerText");
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the window.
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    label_->setSizePolicy(policy);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::wide, spacing::tight, spacing::tight, spacing::tight);
    row->addWidget(label_, 1);
    remedy_->setObjectName("remedy");
    row->addWidget(remedy_);
    row->addWidget(makeButton(makeAction(
                                  this, "closeBanner", [] { return tr("Close"); }, [this] { hide(); }),
                              Qt::ToolButtonTextOnly));
    hide();
}

void Banner::tell(const QString& text, bool isProblem, QAction* remedy) {
    if (text.isEmpty()) {
        hide();
        return;
    }
    label_->setText(text);
    remedy_->setVisible(remedy != nullptr);
    disconnect(remedy_, &QPushButton::clicked, nullptr, nullptr);
    if (remedy) {
        remedy_->setText(withoutMnemonic(remedy->text()));
        connect(remedy_, &QPushButton::clicked, remedy, &QAction::trigger);
    }
    setStyleSheet(QString("#banner { border: 2px solid %1; }")
                      .arg((isProblem ? colours().bad : colours().accent).name()));
    if (isVisible())
        announceFrom(this, text);
    show();
}

// Later, because a message at start-up is shown before the screen reader has found the window.
void Banner::showEvent(QShowEvent* /*event*/) {
    QTimer::singleShot(std::chrono::milliseconds(300), this, [this] { announceFrom(this, label_->text()); });
}

} // namespace motionlab
