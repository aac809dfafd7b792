#include "ui/widgets/panels/controls_panel.h"

#include "core/lesson/switches.h"
#include "core/sim/perform.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/panels/slider_row.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace motionlab {
namespace {

QString buttonText(const Lesson& lesson, const std::string& id) {
    return toQString(textOf(lesson).label(id)).replace('&', "&&");
}

// Fills rows of the narrowest panel from the left. Returns the next free row.
int addInRows(QGridLayout& grid, int row, const std::vector<QAbstractButton*>& buttons) {
    constexpr int rowWidth = 296;
    QHBoxLayout* line = nullptr;
    int used = 0;
    for (QAbstractButton* button : buttons) {
        button->setFocusPolicy(Qt::TabFocus);
        const int width = button->sizeHint().width() + spacing::tight;
        if (!line || used + width > rowWidth) {
            line = new QHBoxLayout;
            line->setContentsMargins(0, 2, 0, 2);
            line->setSpacing(spacing::tight);
            grid.addLayout(line, row++, 0, 1, 2);
            used = 0;
        }
        line->addWidget(button);
        used += width;
    }
    return row;
}

} // namespace

ControlsPanel::ControlsPanel(Player& player, QWidget* parent)
    : QFrame(parent), player_(player), scroller_(new QScrollArea) {
    setProperty("role", "card");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(scroller_);
    connect(&player, &Player::opened, this, &ControlsPanel::rebuild);
    onThemeChange(this, [this] {
        if (scroller_->widget())
            rebuild();
    });
    onLanguageChange(this, [this] { rebuild(); });
}

QSize ControlsPanel::sizeHint() const {
    const QLayout* content = scroller_->widget()->layout();
    const int height = content->hasHeightForWidth() ? content->totalHeightForWidth(width() - 2)
                                                    : content->totalSizeHint().height();
    return {content->totalMinimumSize().width(), height + 2 * frameWidth()};
}

void ControlsPanel::resizeEvent(QResizeEvent* event) {
    QFrame::resizeEvent(event);
    updateGeometry();
}

void ControlsPanel::rebuild() {
    setAccessibleName(tr("Controls"));
    const Lesson& lesson = player_.lesson();
    auto* content = new QWidget;
    content->setObjectName("scrolled");
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(spacing::wide, spacing::normal, spacing::wide, spacing::normal);
    grid->setHorizontalSpacing(spacing::normal);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);

    int row = 0;
    std::vector<QAbstractButton*> waiting;
    for (const std::string& id : player_.step().controls) {
        const Quantity* quantity = lesson.quantity(id);
        if (const Button* button = lesson.button(id)) {
            waiting.push_back(makeScriptButton(*button));
        } else if (lesson.hasSwitch(id) || !quantity || !quantity->slider) {
            waiting.push_back(makeTickBox(id));
        } else {
            row = addInRows(*grid, row, std::exchange(waiting, {}));
            new SliderRow(player_, id, *quantity, *grid, row);
            row += 2;
        }
    }
    addInRows(*grid, row, waiting);
    scroller_->setWidget(content);
    content->setAutoFillBackground(false);
    placeInTabOrder(*content, scroller_);
    updateGeometry();
}

QAbstractButton* ControlsPanel::makeTickBox(const std::string& id) {
    auto* box = new QCheckBox(buttonText(player_.lesson(), id));
    box->setObjectName("tick:" + toQString(id));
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
    connect(push, &QPushButton::clicked, this, [this, script = button.script] {
        player_.edit([&](Activity& activity) { perform(script, activity); });
    });
    return push;
}

} // namespace motionlab
