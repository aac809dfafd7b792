#include "ui/widgets/panels/slider_row.h"

#include "core/text/numbers.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/player/library.h"
#include "ui/session/tables/table_numbers.h"
#include "ui/session/text/language.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>
#include <QToolTip>

#include <algorithm>

namespace motionlab {
namespace {

// A press anywhere on the groove takes the handle there, which is what a finger expects.
class JumpSlider : public QSlider {
public:
    JumpSlider() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        constexpr int handleWidth = 22;
        if (event->button() == Qt::LeftButton)
            setValue(QStyle::sliderValueFromPosition(minimum(), maximum(),
                                                     qRound(event->position().x()) - handleWidth / 2,
                                                     width() - handleWidth));
        QSlider::mousePressEvent(event);
    }
};

} // namespace

SliderRow::SliderRow(Player& player, const std::string& name, const Quantity& quantity)
    : player_(player), name_(name), range_(*quantity.slider), slider_(new JumpSlider), field_(new QLineEdit) {
    const QString code = toQString(name);
    const QString words = toQString(textOf(player.lesson()).label(name));
    const QString unit = unitText(player.lesson(), quantity);
    const QString colour = colours().tint(quantity.tint).name();

    QString caption = QString(R"(<b style="color: %1; font-family: '%2'">%3</b>)")
                          .arg(colour, codeFont().families().join("','"), code.toHtmlEscaped());
    if (words.compare(code, Qt::CaseInsensitive) != 0)
        caption += "&nbsp; " + words.toHtmlEscaped();
    if (!unit.isEmpty())
        caption += QString(R"( <small style="color: %1">(%2)</small>)")
                       .arg(colours().mutedText.name(), unit.toHtmlEscaped());
    auto* label = new QLabel(caption);
    label->setTextFormat(Qt::RichText);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);

    const auto notches = static_cast<int>(std::lround((range_.high - range_.low) / range_.step));
    slider_->setObjectName("slider:" + code);
    slider_->setAccessibleName(words);
    slider_->setRange(0, notches);
    slider_->setPageStep(std::max(1, notches / 10));
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->setStyleSheet(
        QString("QSlider::handle:horizontal, QSlider::sub-page:horizontal { background: %1; }"
                "QSlider::sub-page:horizontal { border-radius: 3px; }")
            .arg(colour));
    field_->setObjectName("value:" + code);
    field_->setAccessibleName(unit.isEmpty() ? words : QString("%1 (%2)").arg(words, unit));
    field_->setAlignment(Qt::AlignRight);
    field_->setFixedWidth(textFont(4.2).pixelSize());
    field_->setInputMethodHints(Qt::ImhPreferNumbers);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(spacing::tight);
    grid->setSizeConstraint(QLayout::SetNoConstraint);
    grid->addWidget(slider_, 0, 0);
    grid->addWidget(label, 0, 0, Qt::AlignTop);
    grid->addWidget(field_, 0, 1, Qt::AlignBottom);
    grid->setColumnMinimumWidth(0, textFont(10).pixelSize());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(slider_, &QSlider::valueChanged, this,
            [this](int notch) { set(*parseNumber(roundedDecimal(range_.low + notch * range_.step, 9))); });
    connect(field_, &QLineEdit::editingFinished, this, &SliderRow::takeTyped);
    connect(&player, &Player::stateChanged, this, &SliderRow::showValue);
    showValue();
}

void SliderRow::showValue() {
    const std::optional<rule::Value> setting = player_.activity().setting(name_);
    const double* value = setting ? std::get_if<double>(&*setting) : nullptr;
    slider_->setEnabled(value != nullptr);
    field_->setEnabled(value != nullptr);
    if (!value)
        return;
    const QSignalBlocker notTheUser(slider_);
    slider_->setValue(qRound((std::clamp(*value, range_.low, range_.high) - range_.low) / range_.step));
    const QString text = toQString(roundedDecimal(*value, std::abs(*value) < 10 ? 4 : 2));
    if (!field_->isModified() && text != field_->text()) {
        field_->setText(text);
        slider_->setAccessibleDescription(text);
    }
}

void SliderRow::takeTyped() {
    if (!field_->isModified())
        return;
    field_->setModified(false);
    // A typed number may lie beyond the slider's ends: that is how to ask "what if?".
    if (const std::optional<double> typed = TableNumbers().read(field_->text()))
        set(*typed);
    else
        QToolTip::showText(field_->mapToGlobal(field_->rect().bottomLeft()),
                           "<nobr>" + tr("“%1” is not a number.").arg(field_->text()).toHtmlEscaped(),
                           field_);
    showValue();
}

void SliderRow::set(double value) {
    player_.edit([&](Activity& activity) { activity.adjust({name_, value}); });
}

} // namespace motionlab
