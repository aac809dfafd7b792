#include "ui/widgets/panels/task_box.h"

#include "core/sim/perform.h"
#include "ui/session/player/library.h"
#include "ui/widgets/common/announce.h"
#include "ui/widgets/common/style.h"
#include "ui/widgets/panels/choice_button.h"

#include <QBoxLayout>
#include <QGridLayout>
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
    // Done in an earlier sitting counts too.
    const bool met =
        activity.goalMet() ||
        (activity.step().goal && player_.workspace().isDone(activity.lesson(), activity.stepNumber()));
    if (met && !std::exchange(met_, true) && !passage("done").empty())
        words_->setPassage(passage("done"), player_.lesson(), size_);
    if (met_)
        setHeading("✓\u00A0" + tr("You did it"), colours().good);
    else if (activity.goal().nearMiss())
        setHeading(tr("Not yet"), colours().tint(Tint::Velocity));
    else
        setHeading(isMistake ? tr("Mend it") : tr("Try it"), colours().accent);
    showAdvice();
    fixButton_->setVisible(isMistake && (met_ || !isForLearner_ || hintsShown_ == hints_.size()));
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
    hintButton_->setVisible(!met_ && !hints_.empty() && (tellsMiss || hintsShown_ < hints_.size()));
    if (std::exchange(adviceShown_, advice) == advice)
        return;
    advice_->setPassage(advice, player_.lesson(), size_);
    if (!advice.empty())
        announceFrom(advice_, toQString(advice).remove('`').remove('*'));
}

void TryBox::showNextHint() {
    nearMissRead_ = player_.activity().goal().nearMiss();
    hintsShown_ = std::min(hintsShown_ + 1, hints_.size());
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
    const Script retype{
        {.kind = Gesture::Kind::Rule, .subject = isMended() ? step.ruleFile : step.mistake->fixedRule},
        {.kind = Gesture::Kind::Reset}};
    player_.edit([&](Activity& activity) { perform(retype, activity); });
    player_.play();
}

PredictionBox::PredictionBox(Player& player, double size, bool isForLearner)
    : TaskBox(player, size), choiceGrid_(new QWidget), isForLearner_(isForLearner),
      runButton_(addButton("runPrediction", {})) {
    question_ = addPassage("question");
    question_->setPassage(passage("question"), player.lesson(), size);
    auto* grid = new QGridLayout(choiceGrid_);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    const std::vector<std::string> answers = textOf(player.lesson()).items(player.step().id + "/choices");
    // Short answers share a row.
    const auto allWithin = [&](std::size_t bytes) {
        return std::ranges::all_of(answers,
                                   [=](const std::string& answer) { return answer.size() <= bytes; });
    };
    const int columns = allWithin(4) ? 4 : allWithin(isForLearner ? 15 : 33) ? 2 : 1;
    for (const std::string& answer : answers) {
        const auto index = static_cast<int>(choices_.size());
        const int place = player.step().prediction->placeOf(index + 1);
        choices_.push_back(new ChoiceButton(index + 1, place, answer, player.lesson(), size));
        connect(choices_.back(), &QAbstractButton::clicked, this,
                [this, index] { player_.changeView([&](StepView& view) { view.guess = {index + 1}; }); });
    }
    // The keyboard goes through them as they are shown.
    for (int place = 0; place < std::ssize(choices_); ++place) {
        for (int index = 0; index < std::ssize(choices_); ++index) {
            if (player.step().prediction->placeOf(index + 1) == place)
                grid->addWidget(choices_[index], place / columns, place % columns);
        }
        grid->setColumnStretch(place % columns, 1);
    }
    column_->addWidget(choiceGrid_);
    choiceGrid_->setHidden(answers.empty());
    reason_ = addPassage("predictionReason");
    column_->addStretch();

    runButton_->setVisible(isForLearner);
    connect(runButton_, &QPushButton::clicked, &player, &Player::runPrediction);
    connect(&player, &Player::viewChanged, this, &PredictionBox::showGuess);
    showGuess();
}

void PredictionBox::showGuess() {
    if (isOutdated())
        return;
    const Guess& guess = player_.view().guess;
    const Prediction& prediction = *player_.step().prediction;
    int number = 0;
    for (ChoiceButton* choice : choices_) {
        const bool chosen = ++number == guess.choice;
        choice->setChecked(chosen);
        using enum ChoiceButton::Mark;
        const bool isAnswer = number == prediction.answer;
        choice->setMark(!guess.revealed ? None : !isAnswer ? Wrong : chosen ? Right : Answer);
        choice->setHidden(guess.revealed && !isAnswer && !chosen);
    }
    if (!guess.revealed)
        setHeading(choices_.empty() ? tr("Predict: click the stage") : tr("Predict"), colours().accent);
    else if (guess.isRight(prediction))
        setHeading("✓\u00A0" + tr("Just as you said"), colours().good);
    else
        setHeading(guess.choice > 0 || guess.marker ? tr("Not quite. Here is why") : tr("Here is why"),
                   colours().mutedText);
    // On a projector the reason takes the question's room, so that the stage keeps its size.
    question_->setHidden(guess.revealed && !isForLearner_);
    runButton_->setText(guess.revealed ? tr("Run again") : tr("Run and see"));
    setRole(*runButton_, guess.isMade() && !guess.revealed ? "primary" : "");
    reason_->setPassage(guess.revealed ? explanation() : std::string(), player_.lesson(), size_);
}

std::string PredictionBox::explanation() const {
    const Guess& guess = player_.view().guess;
    if (guess.isRight(*player_.step().prediction))
        return passage("reason");
    return reasonText(textOf(player_.lesson()), wrongWayOf(guess, player_.activity()),
                      player_.step().id + "/wrong") +
           "\n\n" + passage("reason");
}

} // namespace motionlab
