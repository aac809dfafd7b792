#include "ui/widgets/present/touch_bar.h"

#include "ui/paint/theme/theme.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/timeline/scrubber.h"

#include <QHBoxLayout>
#include <QMenu>

#include <algorithm>

namespace motionlab {

TouchBar::TouchBar(Player& player, const QList<QAction*>& actions, QMenu* more, QWidget* parent)
    : QWidget(parent), scrubber_(new Scrubber(player)), more_(more) {
    setObjectName("touchBar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    const auto add = [&](QAction* action, Qt::ToolButtonStyle style) {
        QToolButton* button = makeButton(action, style);
        if (action->objectName() == "play" || action->objectName() == "reveal")
            button->setProperty("role", "primary");
        row->addWidget(button);
        buttons_.push_back(button);
    };
    // A finger gets no tool tip, so all but the well-known signs have a word under them.
    const auto addGroup = [&](std::initializer_list<const char*> names,
                              Qt::ToolButtonStyle style = Qt::ToolButtonTextUnderIcon) {
        for (const char* name : names) {
            const auto found = std::ranges::find_if(
                actions, [name](const QAction* action) { return action->objectName() == name; });
            if (found != actions.end())
                add(*found, style);
        }
        row->addSpacing(spacing::tight);
    };
    addGroup({"back", "next", "reveal"});
    addGroup({"reset", "frameBack", "play", "frameForward"}, Qt::ToolButtonIconOnly);
    row->addWidget(scrubber_, 1);
    addGroup({"pen", "spot", "clear"});
    addGroup({"showText", "showRule", "showControls", "showGraph"});
    add(more->menuAction(), Qt::ToolButtonTextUnderIcon);
    buttons_.back()->setPopupMode(QToolButton::InstantPopup);
    addGroup({"blank", "leave"});

    const auto enableScrubber = [this, &player] { scrubber_->setEnabled(player.moves()); };
    connect(&player, &Player::playbackChanged, this, enableScrubber);
    enableScrubber();
}

int TouchBar::fitTo(QSize screen) {
    constexpr int finger = 50;
    constexpr int buttonsForScrubber = 3;
    const int side = std::min(std::max(finger, screen.height() / 18),
                              screen.width() / (static_cast<int>(buttons_.size()) + buttonsForScrubber));
    const QString style =
        QString(
            "QToolButton { font-size: %1px; font-weight: normal; padding: 0; min-width: %2px; max-width: %2px; min-height: %2px; max-height: %2px; }"
            "QToolButton:focus { padding: 0; }"
            // A finger leaves the pointer behind, over a button that would then seem to be on.
            "QToolButton[role=flat]:hover:!checked:!pressed { background: transparent; }")
            .arg(side * 23 / 100)
            .arg(side - 2);
    if (style != styleSheet()) {
        setStyleSheet(style);
        more_->setStyleSheet(QString("QMenu { font-size: %1px; } QMenu::item { padding: %2px %1px; }")
                                 .arg(side * 36 / 100)
                                 .arg(side / 6));
    }
    for (QToolButton* button : buttons_)
        button->setIconSize(QSize(side, side) * 0.46);
    return side;
}

} // namespace motionlab
