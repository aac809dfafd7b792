#include "ui/widgets/panels/task_box.h"

#include "core/sim/perform.h"
#include "ui/session/player/library.h"
#include "ui/widgets/common/announce.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace motionlab {

TaskBox::TaskBox(Player& player, double size)
    : player_(player), size_(size), column_(new QVBoxLayout(this)), headingRow_(new QHBoxLayout),
      heading_(new QLabel), step_(&player.step()) {
    column_->setContentsMargins(spacing::wide + 2, spacing::tight + 2, spacing::normal, spacing::normal);
    column_->setSpacing(spacing::tight);
    heading_->setObjectName("taskHeading");
    heading_->setFont(textFont(size, true));
    heading_->setWordWrap(true);
    heading_->setMinimumWidth(1);
    headingRow_->addWidget(heading_, 1);
    column_->addLayout(headingRow_);
}

const std::string& TaskBox::passage(const std::string& part) const {
    return textOf(player_.lesson()).passage(player_.step().id + "/" + part).markdown;
}

void TaskBox::setHeading(const QString& text, const QColor& colour) {
    if (text == heading_->text())
        return;
    if (!heading_->text().isEmpty())
        announceFrom(this, text);
    colour_ = colour;
    heading_->setText(text);
    heading_->setStyleSheet("color: " + colour.name());
    update();
}

PassageLabel* TaskBox::addPassage(const QString& name) {
    auto* label = new PassageLabel(name);
    column_->addWidget(label);
    return label;
}

QPushButton* TaskBox::addButton(const QString& name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFont(textFont(size_ * 0.95));
    button->setFocusPolicy(Qt::TabFocus);
    headingRow_->addWidget(button);
    return button;
}

void TaskBox::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colour_, 0.08));
    painter.drawRoundedRect(rect(), 6, 6);
    painter.setClipRect(0, 0, spacing::tight, height());
    painter.setBrush(colour_);
    painter.drawRoundedRect(rect(), 6, 6);
}

TryBox::TryBox(Player& player, double size, bool isForLearner)
    : TaskBox(player, size), words_(addPassage("tryText")), advice_(addPassage("advice")),
      hintButton_(addButton("hint", {})), fixButton_(addButton("fix", {})),
      hints_(textOf(player.lesson()).items(player.step().id + "/hints")), isForLearner_(isForLearner) {
    column_->addStretch();
    advice_->hide();
    connect(hintButton_, &QPushButton::clicked, this, &TryBox::showNextHint);
    connect(fixButton_, &QPushButton::clicked, this, &TryBox::toggleFix);
    connect(&player, &Player::ruleChanged, this, &TryBox::showProgress);
    connect(&player, &Player::progressChanged, this, &TryBox::showProgress);

    const std::string usual =
        tr("Watch it go wrong. Then mend the rule yourself, or use the button.").toStdString();
    words_->setPassage(player.step().mistake && passage("try").empty() ? usual : passage("try"),
                       player.lesson(), size);
    showProgress();
}

void TryBox::showProgress() {
    if (isOutdated())
        return;
    const Activity& activity = player_.activity();
    const bool isMistake = activity.step().mistake.has_value();
    // For a learner, done in an earlier sitting counts too.
    const bool met =
        activity.goalMet() || (isForLearner_ && activity.step().goal &&
                               player_.workspace().isDone(activity.lesson(), activity.stepNumber()));
    if (met && !std::exchange(met_, true) && !passage("done").empty())
        words_->setPassage(passage("done"), player_.lesson(), size_);
    if (met_)
        setHeading("✓\u00A0" + tr("You did it"), colours().good);
    else if (activity.goal().nearMiss())
        setHeading(tr("Not yet"), colours().tint(Tint::Velocity));
    else
        setHeading(isMistake ? tr("Mend it") : tr("Try it"), colours().accent);
    showAdvice();
    const Player::Help help = player_.help();
    const bool hasHadHints = !help.hints || hintsShown_ == hints_.size();
    fixButton_->setVisible(isMistake && (met_ || (help.answers && (hasHadHints || !isForLearner_))));
    if (isMistake)
        fixButton_->setText(isMended() ? tr("Break it again") : tr("Put it right"));
}

void TryBox::showAdvice() {
    const std::optional<Reason>& nearMiss = player_.activity().goal().nearMiss();
    if (!nearMiss)
        nearMissRead_.reset();
    const bool tellsMiss = nearMiss && nearMiss != nearMissRead_;
    std::string advice;
    if (!met_ && tellsMiss)
        advice = "**→** " + spellOut(*nearMiss, textOf(player_.lesson()), player_.step().id + "/wrong");
    else if (!met_ && hintsShown_ > 0)
        advice = tr("**Hint %1 of %2:** %3")
                     .arg(hintsShown_)
                     .arg(hints_.size())
                     .arg(toQString(hints_[hintsShown_ - 1]))
                     .toStdString();
    hintButton_->setText(hintsShown_ > 0 && hintsShown_ < hints_.size() ? tr("Next hint") : tr("Hint"));
    hintButton_->setShortcut(isForLearner_ ? QKeySequence() : Qt::Key_H);
    hintButton_->setVisible(!met_ && !hints_.empty() && player_.help().hints &&
                            (tellsMiss || hintsShown_ < hints_.size()));
    if (std::exchange(adviceShown_, advice) == advice)
        return;
    advice_->setPassage(advice, player_.lesson(), size_);
    if (!advice.empty())
        announceFrom(advice_, toQString(advice).remove('`').remove('*'));
}

void TryBox::showNextHint() {
    nearMissRead_ = player_.activity().goal().nearMiss();
    hintsShown_ = std::min(hintsShown_ + 1, hints_.size());
    if (isForLearner_)
        player_.noteEffort(
            [this](Effort& effort) { effort.hints = std::max(effort.hints, static_cast<int>(hintsShown_)); });
    showProgress();
}

bool TryBox::isMended() const {
    const Activity& activity = player_.activity();
    const Result<rule::SharedProgram> fixed =
        stepProgram(player_.lesson(), player_.step(), player_.step().mistake->fixedRule);
    return (fixed && (*fixed)->source == activity.text()) ||
           (met_ && activity.text() != activity.originalText());
}

void TryBox::toggleFix() {
    const Step& step = player_.step();
    if (isForLearner_ && !met_)
        player_.noteEffort([](Effort& effort) { effort.sawAnswer = true; });
    const Script retype{
        {.kind = Gesture::Kind::Rule, .subject = isMended() ? step.ruleFile : step.mistake->fixedRule},
        {.kind = Gesture::Kind::Reset}};
    player_.edit([&](Activity& activity) { perform(retype, activity); });
    player_.play();
}

} // namespace motionlab
