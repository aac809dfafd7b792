#include "ui/widgets/timeline/overlay_bar.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"

#include <QHBoxLayout>
#include <QStyle>

namespace motionlab {
namespace {

void setRole(QWidget& widget, const QString& role) {
    if (widget.property("role") == role)
        return;
    widget.setProperty("role", role);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

} // namespace

OverlayBar::OverlayBar(Player& player, QWidget* parent) : QWidget(parent), player_(player) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addStretch();
    for (std::size_t index = 0; index < overlayNames.size(); ++index) {
        const auto overlay = static_cast<Overlay>(index);
        const QString name = "overlay-" + toQString(overlayNames[index]);
        overlays_[overlay] = makeAction(
            this, name, [overlay] { return title(overlay); }, [this, overlay] { toggle(overlay); },
            QKeySequence(QStringLiteral("Ctrl+%1").arg(index + 1)), name);
        addSwitch(overlays_[overlay]);
    }
    ghost_ = makeAction(
        this, "ghost", [] { return tr("Pin this run as a ghost"); }, [this] { toggleGhost(); },
        Qt::CTRL | Qt::Key_G, "ghost");
    addSwitch(ghost_);
    row->addStretch();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(&player_, &Player::viewChanged, this, &OverlayBar::follow);
    connect(&player_, &Player::playbackChanged, this, &OverlayBar::follow);
    connect(&player_, &Player::stateChanged, this,
            [this] { ghost_->setChecked(player_.activity().ghost().has_value()); });
    follow();
    onThemeChange(this, [this] { fitWidth(); });
    onLanguageChange(this, [this] {
        for (const auto& [overlay, action] : overlays_)
            action->setIconText(shortTitle(overlay));
        ghost_->setIconText(tr("Ghost"));
        fitWidth();
    });
}

QString OverlayBar::title(Overlay overlay) {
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

QString OverlayBar::shortTitle(Overlay overlay) {
    switch (overlay) {
    case Overlay::Velocity: return tr("Velocity");
    case Overlay::Acceleration: return tr("Accel.");
    case Overlay::Components: return tr("Parts");
    case Overlay::Trail: return tr("Trail");
    case Overlay::Strobe: return tr("Strobe");
    case Overlay::Grid: return tr("Grid");
    case Overlay::Path: return tr("Path");
    }
    return {};
}

void OverlayBar::addSwitch(QAction* action) {
    action->setCheckable(true);
    buttons_.push_back(makeButton(action));
    layout()->addWidget(buttons_.back());
}

bool OverlayBar::suits(Overlay overlay) const {
    if (overlay == Overlay::Grid)
        return player_.lesson().scene != SceneKind::Lines;
    // One that the step has switched on can always be switched off.
    return player_.step().overlays.contains(overlay) || (player_.lesson().body && player_.moves());
}

void OverlayBar::toggle(Overlay overlay) {
    player_.changeView([overlay](StepView& view) {
        if (view.overlays.erase(overlay) > 0)
            return;
        view.overlays.insert(overlay);
        // Components belong to an arrow, so one click has to bring one.
        if (overlay == Overlay::Components && !view.overlays.contains(Overlay::Acceleration))
            view.overlays.insert(Overlay::Velocity);
    });
}

void OverlayBar::toggleGhost() {
    const bool pin = !player_.activity().ghost();
    player_.edit([pin](Activity& activity) {
        activity.setGhost(pin ? std::optional<Run>(activity.run()) : std::nullopt);
    });
    if (pin)
        player_.reset();
}

void OverlayBar::follow() {
    bool changed = false;
    const auto offer = [&changed](QAction* action, bool offered, bool on) {
        changed = changed || action->isEnabled() != offered;
        action->setEnabled(offered);
        action->setChecked(on);
    };
    for (const auto& [overlay, action] : overlays_)
        offer(action, suits(overlay), player_.view().overlays.contains(overlay));
    // An exercise's ghost is the behaviour that it asks for.
    offer(ghost_, player_.moves() && !player_.lesson().isExercise(), player_.activity().ghost().has_value());
    if (changed)
        fitWidth();
}

QSize OverlayBar::minimumSizeHint() const {
    return {0, QWidget::minimumSizeHint().height()};
}

void OverlayBar::resizeEvent(QResizeEvent* /*event*/) {
    fitWidth();
}

// A finger gets no tool tip, so the words stay for as long as they fit in any way.
void OverlayBar::fitWidth() {
    if (!testAttribute(Qt::WA_Resized))
        return;
    for (const auto style : {Qt::ToolButtonTextBesideIcon, Qt::ToolButtonTextOnly, Qt::ToolButtonIconOnly}) {
        int needed = 0;
        for (QToolButton* button : buttons_) {
            // With no icon, only an outline shows that a word can be pressed.
            setRole(*button, style == Qt::ToolButtonTextOnly ? "" : "flat");
            button->setFont(textFont(0.9));
            button->setToolButtonStyle(style);
            button->setVisible(button->defaultAction()->isEnabled());
            needed += button->isHidden() ? 0 : button->sizeHint().width() + layout()->spacing();
        }
        if (needed <= width())
            return;
    }
}

} // namespace motionlab
