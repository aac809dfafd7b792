#include "ui/widgets/sketch/literal_row.h"

#include "ui/paint/sketch/colour_literals.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/panels/slider_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSlider>
#include <QToolButton>

namespace motionlab {
namespace {

std::optional<sketch::Literal> literalOf(const SketchPlayer& player, const Pin& pin) {
    const sketch::Source& source = player.work().source;
    if (pin.file >= std::ssize(source.files))
        return std::nullopt;
    const std::vector<sketch::Literal> all = sketch::literalsIn(source.files[pin.file].text, source.dialect);
    const sketch::Literal* found = sketch::literalAt(all, pin.place);
    return found ? std::optional(*found) : std::nullopt;
}

auto sameLiteral(const Pin& pin) {
    return [&pin](const Pin& other) { return other.file == pin.file && other.place == pin.place; };
}

} // namespace

LiteralRow::LiteralRow(SketchPlayer& player, const Pin& pin, bool isPinned) : player_(player), pin_(pin) {
    QAction* toggle = makeAction(
        this, isPinned ? "unpin" : "pin", [isPinned] { return isPinned ? tr("Unpin") : tr("Pin"); },
        [this] { togglePin(player_, pin_); }, {}, isPinned ? "hide" : "pin");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(pin.place.isColour ? makeColourSliders() : makeNumberSlider(), 1);
    row->addWidget(makeButton(toggle, isPinned ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon), 0,
                   Qt::AlignBottom);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

bool LiteralRow::isPinned(const SketchPlayer& player, const Pin& pin) {
    return std::ranges::any_of(player.work().pins, sameLiteral(pin));
}

void LiteralRow::togglePin(SketchPlayer& player, const Pin& pin) {
    player.changeWork([pin](SketchWork& work) {
        if (std::erase_if(work.pins, sameLiteral(pin)) == 0)
            work.pins.push_back(pin);
        if (work.pins.size() > SketchWork::mostPins)
            work.pins.erase(work.pins.begin());
    });
}

QString LiteralRow::labelOf(const SketchPlayer& player, const Pin& pin) {
    const std::optional<sketch::Literal> literal = literalOf(player, pin);
    return literal ? toQString(literal->label).left(24) : QString();
}

QWidget* LiteralRow::makeNumberSlider() {
    const auto value = [this] {
        const std::optional<sketch::Literal> number = literalOf(player_, pin_);
        return number ? std::optional(number->values.front()) : std::nullopt;
    };
    const auto set = [this](double to) {
        // A typed number may have more decimals than the slider's steps.
        double step = pin_.range.step;
        while (step > 1e-6 && std::abs(std::remainder(to, step)) > 1e-9)
            step /= 10;
        if (const std::optional<sketch::Literal> number = literalOf(player_, pin_))
            player_.adjust(pin_.file, sketch::withNumber(text(), *number, to, step));
    };
    const QString label = labelOf(player_, pin_);
    auto* slider = new SliderRow({label, label, {}, Tint::Velocity, pin_.range, value, set});
    connect(&player_, &Playback::ruleChanged, slider, &SliderRow::showValue);
    return slider;
}

QWidget* LiteralRow::makeColourSliders() {
    auto* all = new QWidget;
    auto* grid = new QGridLayout(all);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(spacing::tight);
    grid->setVerticalSpacing(0);
    auto* caption = new QLabel(labelOf(player_, pin_));
    caption->setTextFormat(Qt::PlainText);
    caption->setStyleSheet(
        QString("font-weight: bold; font-family: '%1'").arg(codeFont().families().join("','")));
    grid->addWidget(caption, 0, 0, 1, 3);
    const std::array names{tr("Hue"), tr("Saturation"), tr("Brightness")};
    for (int i = 0; i < 3; ++i) {
        QSlider* slider = sliders_[i] = makeJumpSlider();
        slider->setObjectName(QString("colour%1").arg(i));
        slider->setAccessibleName(names[i]);
        slider->setToolTip(names[i]);
        slider->setRange(0, i == 0 ? 359 : 255);
        slider->setMinimumWidth(textFont(3.5).pixelSize());
        grid->addWidget(slider, 1, i);
        connect(slider, &QSlider::valueChanged, this, [this, i] {
            const QScopedValueRollback choosing(isChoosing_, true);
            // White, grey and black have no hue to change.
            for (QSlider* other : std::span(sliders_).subspan(i + 1)) {
                const QSignalBlocker notTheUser(other);
                other->setValue(other->value() > 0 ? other->value() : 200);
            }
            if (const std::optional<sketch::Literal> colour = literalOf(player_, pin_))
                player_.adjust(pin_.file, withColour(text(), *colour, chosenColour(),
                                                     colourModeOf(player_.work().source)));
        });
    }
    swatch_ = new QLabel;
    swatch_->setFixedSize(28, 28);
    grid->addWidget(swatch_, 0, 3, 2, 1, Qt::AlignBottom);
    connect(&player_, &Playback::ruleChanged, this, &LiteralRow::showColour);
    showColour();
    return all;
}

QColor LiteralRow::chosenColour() const {
    return QColor::fromHsv(sliders_[0]->value(), sliders_[1]->value(), sliders_[2]->value());
}

void LiteralRow::showColour() {
    // The text's rounded numbers must not move the sliders under the hand.
    if (const std::optional<sketch::Literal> literal =
            isChoosing_ ? std::nullopt : literalOf(player_, pin_)) {
        const QColor colour = colourOf(*literal, text(), colourModeOf(player_.work().source));
        const std::array values{std::max(colour.hsvHue(), 0), colour.hsvSaturation(), colour.value()};
        for (std::size_t i = 0; i < 3; ++i) {
            const QSignalBlocker notTheUser(sliders_[i]);
            sliders_[i]->setValue(values[i]);
        }
    }
    const int hue = sliders_[0]->value();
    const std::array<QStringList, 3> ramps{
        {{"red", "yellow", "lime", "cyan", "blue", "magenta", "red"},
         {"#ddd", QColor::fromHsv(hue, 255, 255).name()},
         {"black", QColor::fromHsv(hue, sliders_[1]->value(), 255).name()}}};
    for (std::size_t i = 0; i < 3; ++i) {
        QString stops;
        for (int stop = 0; stop < ramps[i].size(); ++stop)
            stops += QString(", stop: %1 %2")
                         .arg(stop / static_cast<double>(ramps[i].size() - 1))
                         .arg(ramps[i][stop]);
        sliders_[i]->setStyleSheet(
            QString("QSlider::groove:horizontal { background: qlineargradient(x1: 0, x2: 1%1); }"
                    "QSlider::handle:horizontal { background: %2; }")
                .arg(stops, colours().text.name()));
    }
    swatch_->setStyleSheet(QString("background: %1; border: 1px solid %2; border-radius: 6px")
                               .arg(chosenColour().name(), colours().outline.name()));
}

} // namespace motionlab
