#include "ui/widgets/present/touch_bar.h"

#include "ui/paint/theme/icons.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/timeline/scrubber.h"

#include <QHBoxLayout>
#include <QMenu>

#include <algorithm>

namespace motionlab {

TouchBar::TouchBar(Player& player, const QList<QAction*>& actions, const QList<QAction*>& overlays,
                   QMenu* more, QWidget* parent)
    : QWidget(parent), scrubber_(new Scrubber(player)), more_(more) {
    setObjectName("touchBar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    const auto named = [&](const char* name) {
        return *std::ranges::find(actions, name, &QObject::objectName);
    };
    const auto add = [&](QToolButton* button) {
        if (button->objectName() == "play" || button->objectName() == "reveal")
            button->setProperty("role", "primary");
        row->addWidget(button);
        ++buttonCount_;
    };
    // A finger gets no tool tip, so all but the well-known signs have a word under them.
    const auto addGroup = [&](std::initializer_list<const char*> names,
                              Qt::ToolButtonStyle style = Qt::ToolButtonTextUnderIcon) {
        for (const char* name : names)
            add(makeButton(named(name), style));
        row->addSpacing(spacing::tight);
    };
    addGroup({"back", "next", "reveal"});
    addGroup({"reset", "frameBack", "play", "frameForward"}, Qt::ToolButtonIconOnly);
    row->addWidget(scrubber_, 1);
    addGroup({"pen", "spot", "clear"});
    addGroup({"showText", "showRule", "showControls", "showGraph"});
    add(makeMenuButton(more, "more", Qt::ToolButtonTextUnderIcon));
    addGroup({"blank", "leave"});

    more->setIcon(icon("more"));
    QMenu* shown = more->addMenu(QString());
    shown->addActions(overlays);
    more->addSeparator();
    more->addActions({named("previousMark"), named("nextMark"), named("slower"), named("faster")});
    onLanguageChange(this, [more, shown] {
        more->setTitle(tr("More"));
        shown->setTitle(tr("Overlays"));
    });

    const auto enableScrubber = [this, &player] { scrubber_->setEnabled(player.moves()); };
    connect(&player, &Player::playbackChanged, this, enableScrubber);
    enableScrubber();
}

int TouchBar::fitTo(QSize screen) {
    constexpr int finger = 50;
    constexpr int buttonsForScrubber = 3;
    const int side = std::min(std::max(finger, screen.height() / 18),
                              screen.width() / (buttonCount_ + buttonsForScrubber));
    const QString style =
        QString(
            "QToolButton { font-size: %1px; font-weight: normal; padding: 0; min-width: %2px; max-width: %2px; min-height: %2px; max-height: %2px; icon-size: %3px; }"
            "QToolButton:focus { padding: 0; }"
            // A finger leaves the pointer behind, over a button that would then seem to be on.
            "QToolButton[role=flat]:hover:!checked:!pressed { background: transparent; }")
            .arg(side * 23 / 100)
            .arg(side - 2)
            .arg(qRound(side * 0.46));
    if (style != styleSheet()) {
        setStyleSheet(style);
        more_->setStyleSheet(QString("QMenu { font-size: %1px; } QMenu::item { padding: %2px %1px; }")
                                 .arg(side * 36 / 100)
                                 .arg(side / 6));
    }
    return side;
}

} // namespace motionlab
