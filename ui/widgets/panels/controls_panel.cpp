#include "ui/widgets/panels/controls_panel.h"

#include "core/lesson/switches.h"
#include "core/sim/perform.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/flow_layout.h"
#include "ui/widgets/panels/slider_row.h"

#include <QCheckBox>
#include <QPushButton>
#include <QScrollArea>

namespace motionlab {
namespace {

QString buttonText(const Lesson& lesson, const std::string& id) {
    return toQString(textOf(lesson).label(id)).replace('&', "&&");
}

} // namespace

ControlsPanel::ControlsPanel(Player& player, QWidget* parent)
    : QFrame(parent), player_(player), scroller_(new QScrollArea(this)) {
    setProperty("role", "card");

    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setMinimumSize(1, 1);

    connect(&player, &Player::opened, this, &ControlsPanel::rebuild);
    onThemeChange(this, [this] {
        if (scroller_->widget())
            rebuild();
    });
    onLanguageChange(this, [this] { rebuild(); });
}

QSize ControlsPanel::sizeHint() const {
    return scroller_->widget()->layout()->sizeHint().grownBy(contentsMargins());
}

int ControlsPanel::heightForWidth(int width) const {
    return scroller_->widget()->heightForWidth(width - 2 * frameWidth()) + 2 * frameWidth();
}

void ControlsPanel::resizeEvent(QResizeEvent* /*event*/) {
    scroller_->setGeometry(contentsRect());
}

void ControlsPanel::rebuild() {
    setAccessibleName(tr("Controls"));
    const Lesson& lesson = player_.lesson();
    auto* content = new QWidget;
    content->setObjectName("scrolled");
    auto* flow = new FlowLayout(content);
    flow->setContentsMargins(spacing::wide, spacing::tight, spacing::wide, spacing::tight + 2);
    for (const std::string& id : player_.step().controls) {
        const Quantity* quantity = lesson.quantity(id);
        if (const Button* button = lesson.button(id))
            flow->addWidget(makeScriptButton(*button));
        else if (lesson.hasSwitch(id) || !quantity || !quantity->slider)
            flow->addWidget(makeTickBox(id));
        else
            flow->addWidget(makeSlider(id, *quantity));
    }
    scroller_->setWidget(content);
    content->setAutoFillBackground(false);
    placeInTabOrder(*content, scroller_);
    updateGeometry();
}

QWidget* ControlsPanel::makeSlider(const std::string& id, const Quantity& quantity) {
    const auto value = [this, id] {
        const std::optional<rule::Value> setting = player_.activity().setting(id);
        const double* number = setting ? std::get_if<double>(&*setting) : nullptr;
        return number ? std::optional(*number) : std::nullopt;
    };
    const auto set = [this, id](double number) {
        player_.edit([&](Activity& activity) { activity.adjust({id, number}); });
    };
    auto* row =
        new SliderRow({toQString(id), toQString(textOf(player_.lesson()).label(id)),
                       unitText(player_.lesson(), quantity), quantity.tint, *quantity.slider, value, set});
    connect(&player_, &Player::stateChanged, row, &SliderRow::showValue);
    return row;
}

QAbstractButton* ControlsPanel::makeTickBox(const std::string& id) {
    auto* box = new QCheckBox(buttonText(player_.lesson(), id));
    box->setObjectName("tick:" + toQString(id));
    box->setFocusPolicy(Qt::TabFocus);
    const bool isSwitch = player_.lesson().hasSwitch(id);
    connect(box, &QCheckBox::clicked, this, [this, id, isSwitch](bool on) {
        const Gesture gesture{
            .kind = isSwitch ? Gesture::Kind::Switch : Gesture::Kind::Set, .subject = id, .value = on};
        player_.edit([&](Activity& activity) { perform({gesture}, activity); });
    });
    const auto show = [this, box, id, isSwitch] {
        const Activity& activity = player_.activity();
        box->setChecked(isSwitch ? switchIsOn(activity.text(), id)
                                 : activity.machine().get(id) == rule::Value(true));
    };
    connect(&player_, &Player::stateChanged, box, show);
    show();
    return box;
}

QAbstractButton* ControlsPanel::makeScriptButton(const Button& button) {
    auto* push = new QPushButton(buttonText(player_.lesson(), button.id));
    push->setObjectName("button:" + toQString(button.id));
    push->setFocusPolicy(Qt::TabFocus);
    connect(push, &QPushButton::clicked, this, [this, script = button.script] {
        player_.edit([&](Activity& activity) { perform(script, activity); });
    });
    return push;
}

} // namespace motionlab
