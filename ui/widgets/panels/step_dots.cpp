#include "ui/widgets/panels/step_dots.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/badge.h"

#include <QAbstractButton>
#include <QHBoxLayout>

namespace motionlab {
namespace {

class StepDot : public QAbstractButton {
public:
    StepDot(const Player& player, int step) : player_(player), step_(step) {
        setObjectName(QString("step%1").arg(step));
        setFocusPolicy(Qt::TabFocus);
    }

    [[nodiscard]] QSize sizeHint() const override { return QSize(1, 1) * textFont(1.9).pixelSize(); }
    [[nodiscard]] QSize minimumSizeHint() const override {
        return {sizeHint().width() / 2, sizeHint().height()};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool current = step_ == player_.activity().stepNumber();
        const double side = std::min(width(), height());
        const QRectF box((width() - side) / 2, (height() - side) / 2, side, side);
        const double inset = side * (current ? 0.04 : 0.14);
        const QRectF badge = box.adjusted(inset, inset, -inset, -inset);
        if (!current && player_.workspace().earnedTick(player_.lesson(), step_))
            paintVerdictBadge(painter, badge, Judged::Done);
        else
            paintTextBadge(painter, badge, QString::number(step_),
                           current ? colours().accent : colours().mutedText,
                           current || player_.workspace().isDone(player_.lesson(), step_));
        if (hasFocus()) {
            painter.setPen(QPen(colours().text, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 6, 6);
        }
    }

private:
    const Player& player_;
    int step_;
};

} // namespace

StepDots::StepDots(Player& player, QWidget* parent) : QWidget(parent), player_(player) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    connect(&player, &Player::progressChanged, this, &StepDots::showSteps);
    onLanguageChange(this, [this] { showSteps(); });
    onThemeChange(this, [this] { showSteps(); });
}

void StepDots::showSteps() {
    const Lesson& lesson = player_.lesson();
    for (int step = layout()->count() + 1; step <= lesson.stepCount(); ++step) {
        auto* dot = new StepDot(player_, step);
        connect(dot, &QAbstractButton::clicked, this, [this, step] { emit stepChosen(step); });
        layout()->addWidget(dot);
        placeInTabOrder(*this, this);
    }
    for (int step = 1; step <= layout()->count(); ++step) {
        QWidget* dot = layout()->itemAt(step - 1)->widget();
        dot->setHidden(step > lesson.stepCount() || lesson.stepCount() == 1);
        if (dot->isHidden())
            continue;
        const QString name = tr("Step %1 of %2: %3")
                                 .arg(QString::number(step), QString::number(lesson.stepCount()),
                                      toQString(textOf(lesson).passage(lesson.steps[step].id).title));
        dot->setAccessibleName(name);
        dot->setAccessibleDescription(player_.workspace().isDone(lesson, step) ? tr("Done") : QString());
        dot->setToolTip("<nobr>" + name.toHtmlEscaped());
        dot->updateGeometry();
        dot->update();
    }
}

} // namespace motionlab
