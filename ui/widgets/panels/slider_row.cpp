#include "ui/widgets/panels/slider_row.h"

#include "core/text/numbers.h"
#include "ui/paint/theme/theme.h"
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

QSlider* makeJumpSlider() {
    auto* slider = new JumpSlider;
    slider->setFocusPolicy(Qt::TabFocus);
    return slider;
}

SliderRow::SliderRow(Subject subject)
    : subject_(std::move(subject)), slider_(makeJumpSlider()), field_(new QLineEdit) {
    const QString& code = subject_.code;
    const QString& words = subject_.words;
    const QString& unit = subject_.unit;
    const QString colour = colours().tint(subject_.tint).name();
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

    const auto notches =
        static_cast<int>(std::lround((subject_.range.high - subject_.range.low) / subject_.range.step));
    slider_->setObjectName("slider:" + code);
    slider_->setAccessibleName(words);
    slider_->setRange(0, notches);
    slider_->setPageStep(std::max(1, notches / 10));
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
    connect(slider_, &QSlider::valueChanged, this, [this](int notch) {
        subject_.set(*parseNumber(roundedDecimal(subject_.range.low + notch * subject_.range.step, 9)));
    });
    connect(field_, &QLineEdit::editingFinished, this, &SliderRow::takeTyped);
    showValue();
}

void SliderRow::showValue() {
    const std::optional<double> value = subject_.value();
    slider_->setEnabled(value.has_value());
    field_->setEnabled(value.has_value());
    if (!value)
        return;
    const QSignalBlocker notTheUser(slider_);
    slider_->setValue(
        qRound((std::clamp(*value, subject_.range.low, subject_.range.high) - subject_.range.low) /
               subject_.range.step));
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
        subject_.set(*typed);
    else
        QToolTip::showText(field_->mapToGlobal(field_->rect().bottomLeft()),
                           "<nobr>" + tr("“%1” is not a number.").arg(field_->text()).toHtmlEscaped(),
                           field_);
    showValue();
}

} // namespace motionlab
