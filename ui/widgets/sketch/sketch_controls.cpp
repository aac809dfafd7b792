#include "ui/widgets/sketch/sketch_controls.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/flow_layout.h"
#include "ui/widgets/panels/slider_row.h"
#include "ui/widgets/sketch/literal_row.h"

#include <QPushButton>

namespace motionlab {

SketchControls::SketchControls(SketchPlayer& player) : player_(player) {
    setObjectName("scrolled");
    (new FlowLayout(this))->setContentsMargins(spacing::tight, 0, 0, 0);
    const auto readPins = [this] {
        pins_.clear();
        for (const Pin& pin : player_.work().pins)
            pins_ += QString("%1 %2 %3 %4 %5")
                         .arg(player_.work().id)
                         .arg(pin.file)
                         .arg(pin.place.isColour)
                         .arg(pin.place.index)
                         .arg(LiteralRow::labelOf(player_, pin));
        follow();
    };
    connect(&player, &Playback::viewChanged, this, readPins);
    connect(&player, &Playback::ruleChanged, this, readPins);
    connect(&player, &SketchPlayer::valuesChanged, this, &SketchControls::follow);
    onThemeChange(this, [this] {
        shown_ = {"stale"};
        follow();
    });
}

void SketchControls::follow() {
    constexpr std::size_t mostOwn = 24;
    std::vector<sketch::PageControl> own = player_.machine().controls();
    own.resize(std::min(own.size(), mostOwn));
    QStringList wanted = pins_;
    for (const sketch::PageControl& control : own)
        wanted += QString("%1 %2 %3 %4 %5")
                      .arg(control.index)
                      .arg(control.low)
                      .arg(control.high)
                      .arg(control.step)
                      .arg(toQString(control.label));
    if (std::exchange(shown_, wanted) == wanted)
        return;
    // One of them may be the very button that was clicked.
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Pin& pin : player_.work().pins)
        layout()->addWidget(new LiteralRow(player_, pin, true));
    for (const sketch::PageControl& control : own)
        layout()->addWidget(makeOwnControl(control));
    placeInTabOrder(*this, this);
    emit rebuilt();
}

QWidget* SketchControls::makeOwnControl(const sketch::PageControl& control) {
    const auto operate = [this, index = control.index](double value) {
        player_.steer([&](SketchInput& input) { input.operate({index, value}); });
        // Only a frame can take it in.
        if (!player_.isPlaying())
            player_.stepFrame();
    };
    const QString label = toQString(control.label);
    const double span = control.high - control.low;
    if (!control.isSlider || !std::isnormal(span) || span < 0) {
        auto* button = new QPushButton(withoutShortcutSigns(label));
        button->setObjectName("button:" + label);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [operate] { operate(0); });
        return button;
    }
    const auto value = [this, index = control.index] {
        const std::vector<sketch::PageControl> all = player_.machine().controls();
        const auto found = std::ranges::find(all, index, &sketch::PageControl::index);
        return found == all.end() || !std::isfinite(found->value) ? std::nullopt
                                                                  : std::optional(found->value);
    };
    auto* slider =
        new SliderRow({label,
                       label,
                       {},
                       Tint::Position,
                       {control.low, control.high, control.step >= span / 1e6 ? control.step : span / 1000},
                       value,
                       operate});
    connect(&player_, &SketchPlayer::valuesChanged, slider, &SliderRow::showValue);
    return slider;
}

} // namespace motionlab
