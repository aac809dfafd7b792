#include "ui/widgets/timeline/overlay_menu.h"

#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/graph/plotting.h"

namespace motionlab {

OverlayMenu::OverlayMenu(Player& player, QWidget* parent) : QMenu(parent), player_(player) {
    for (std::size_t index = 0; index < overlayNames.size(); ++index) {
        const auto overlay = static_cast<Overlay>(index);
        overlays_[overlay] = makeAction(
            this, "overlay-" + toQString(overlayNames[index]), [overlay] { return nameOf(overlay); },
            [this, overlay] { toggle(overlay); }, QKeySequence(QStringLiteral("Ctrl+%1").arg(index + 1)));
    }
    ghost_ = makeAction(
        this, "ghost", [] { return tr("Pin this run as a ghost"); }, [this] { toggleGhost(); },
        Qt::CTRL | Qt::Key_G);
    for (QAction* action : actions())
        action->setCheckable(true);
    addSeparator();
    QMenu* variables = addMenu(QString());
    variables->setObjectName("allVariables");
    connect(variables, &QMenu::aboutToShow, this, [this, variables] {
        variables->clear();
        addPlotChoices(*variables, player_);
    });

    connect(&player_, &Player::viewChanged, this, &OverlayMenu::follow);
    connect(&player_, &Player::playbackChanged, this, &OverlayMenu::follow);
    connect(&player_, &Player::stateChanged, this,
            [this] { ghost_->setChecked(player_.activity().ghost().has_value()); });
    follow();
    onLanguageChange(this, [this, variables] {
        setTitle(tr("Show") + " ▾");
        menuAction()->setToolTip(tr("Arrows, trails and graphs"));
        variables->setTitle(tr("Graph a variable"));
    });
}

QString OverlayMenu::nameOf(Overlay overlay) {
    switch (overlay) {
    case Overlay::Velocity: return tr("Velocity arrow");
    case Overlay::Acceleration: return tr("Acceleration arrow");
    case Overlay::Components: return tr("Components of the arrows");
    case Overlay::Trail: return tr("Trail");
    case Overlay::Strobe: return tr("Strobe dots");
    case Overlay::Grid: return tr("Grid and axes");
    case Overlay::Path: return tr("Predicted path");
    }
    return {};
}

bool OverlayMenu::suits(Overlay overlay) const {
    if (overlay == Overlay::Grid)
        return player_.lesson().scene != SceneKind::Lines;
    // One that the step has switched on can always be switched off.
    return player_.step().overlays.contains(overlay) || (player_.lesson().body && player_.moves());
}

void OverlayMenu::toggle(Overlay overlay) {
    player_.changeView([overlay](StepView& view) {
        if (view.overlays.erase(overlay) > 0)
            return;
        view.overlays.insert(overlay);
        // Components belong to an arrow, so one click has to bring one.
        if (overlay == Overlay::Components && !view.overlays.contains(Overlay::Acceleration))
            view.overlays.insert(Overlay::Velocity);
    });
}

void OverlayMenu::toggleGhost() {
    const bool pin = !player_.activity().ghost();
    player_.edit([pin](Activity& activity) {
        activity.setGhost(pin ? std::optional<Run>(activity.run()) : std::nullopt);
    });
    if (pin)
        player_.reset();
}

void OverlayMenu::follow() {

    const auto offer = [](QAction* action, bool offered, bool on) {
        action->setEnabled(offered);
        action->setChecked(on);
    };
    for (const auto& [overlay, action] : overlays_)
        offer(action, suits(overlay), player_.view().overlays.contains(overlay));
    // An exercise's ghost is the behaviour that it asks for.
    offer(ghost_, player_.moves() && !player_.lesson().isExercise(), player_.activity().ghost().has_value());
}

} // namespace motionlab
