#include "ui/widgets/panels/prediction_box.h"

#include "core/lesson/reason.h"
#include "core/text/strings.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/player/library.h"
#include "ui/widgets/common/style.h"
#include "ui/widgets/panels/choice_button.h"

#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

namespace motionlab {

PredictionBox::PredictionBox(Player& player, double size, bool isForLearner, bool countsHands)
    : TaskBox(player, size), choiceGrid_(new QWidget), grid_(new QGridLayout(choiceGrid_)),
      isForLearner_(isForLearner), countsHands_(countsHands),
      handsButton_(addButton("countHands", tr("Hands"))), runButton_(addButton("runPrediction", {})) {
    question_ = addPassage("question");
    question_->setPassage(passage("question"), player.lesson(), size);
    column_->addWidget(choiceGrid_);
    makeChoices();
    reason_ = addPassage("predictionReason");
    column_->addStretch();
    runButton_->setVisible(isForLearner);
    handsButton_->setCheckable(true);
    handsButton_->setShortcut(isForLearner ? QKeySequence() : Qt::Key_H);
    connect(handsButton_, &QPushButton::clicked, this, [this](bool counts) {
        player_.changeView([counts](StepView& view) {
            view.hands = counts ? std::optional(std::vector<Guess>()) : std::nullopt;
            view.guess = {};
        });
    });
    connect(runButton_, &QPushButton::clicked, &player, &Player::runPrediction);
    connect(&player, &Player::viewChanged, this, &PredictionBox::showGuess);
    showGuess();
}

void PredictionBox::makeChoices() {
    grid_->setContentsMargins({});
    grid_->setSpacing(2);
    const Prediction& prediction = *player_.step().prediction;
    std::vector<std::string> answers = textOf(player_.lesson()).items(player_.step().id + "/choices");
    answers.resize(std::min(answers.size(), prediction.choices.size()));
    // Short answers share a row, unless their bars are to be compared.
    const auto allWithin = [&](std::size_t bytes) {
        return std::ranges::all_of(answers,
                                   [=](const std::string& answer) { return answer.size() <= bytes; });
    };
    columns_ = allWithin(4) ? 4 : allWithin(isForLearner_ ? 15 : 33) ? 2 : 1;
    for (int number = 1; number <= std::ssize(answers); ++number) {
        choices_.push_back(new ChoiceButton(number, prediction.placeOf(number), answers[number - 1],
                                            player_.lesson(), size_));
        connect(choices_.back(), &QAbstractButton::clicked, this, [this, number] { choose(number); });
        if (!countsHands_)
            continue;
        QSpinBox* count = counts_.emplace_back(new QSpinBox);
        count->setObjectName(QString("hands%1").arg(number));
        count->setAccessibleName(tr("Hands for %1").arg(choices_.back()->accessibleName()));
        count->setRange(0, 999);
        count->setStyleSheet(QString("font-size: %1px; font-weight: bold").arg(textFont(size_).pixelSize()));
        connect(count, &QSpinBox::valueChanged, this, [this, number](int hands) { setHands(number, hands); });
    }
    choiceGrid_->setHidden(answers.empty());
}

// The keyboard goes through them as they are shown.
void PredictionBox::arrangeChoices(int columns) {
    if (std::exchange(columnsShown_, columns) == columns)
        return;
    const Prediction& prediction = *player_.step().prediction;
    for (const int number : prediction.order) {
        const int place = prediction.placeOf(number);
        if (number > std::ssize(choices_))
            continue;
        grid_->removeWidget(choices_[number - 1]);
        grid_->addWidget(choices_[number - 1], place / columns, place % columns);
        grid_->setColumnStretch(place, place < columns ? 1 : 0);
        if (countsHands_ && grid_->indexOf(counts_[number - 1]) < 0)
            grid_->addWidget(counts_[number - 1], place, 1);
    }
}

void PredictionBox::choose(int choice) {
    player_.changeView([&](StepView& view) {
        if (view.hands && countsHands_)
            view.hands->push_back({choice});
        else
            view.guess = {choice};
    });
}

void PredictionBox::setHands(int choice, int count) {
    player_.changeView([&](StepView& view) {
        std::vector<Guess>& hands = view.hands ? *view.hands : view.hands.emplace();
        std::erase_if(hands, [&](const Guess& hand) { return hand.choice == choice; });
        hands.insert(hands.end(), count, {choice});
    });
}

void PredictionBox::showGuess() {
    if (isOutdated())
        return;
    const Guess& guess = player_.view().guess;
    const bool isQuestion = player_.step().prediction->isQuestion();
    showChoices();
    showHeading();
    // On a projector the reason takes the question's room, so that the stage keeps its size.
    question_->setHidden(guess.revealed && !isForLearner_);
    handsButton_->setChecked(player_.view().hands.has_value());
    handsButton_->setVisible(countsHands_ && !guess.revealed);
    runButton_->setText(isQuestion ? tr("Check") : guess.revealed ? tr("Run again") : tr("Run and see"));
    runButton_->setEnabled(!isQuestion || (!guess.revealed && (guess.isMade() || countsHands_)));
    setRole(*runButton_, guess.isMade() && !guess.revealed ? "primary" : "");
    reason_->setPassage(guess.revealed ? trimmed(explanation()) : std::string_view(), player_.lesson(),
                        size_);
}

void PredictionBox::showChoices() {
    const Guess& guess = player_.view().guess;
    const std::optional<std::vector<Guess>>& hands = player_.view().hands;
    arrangeChoices(hands ? 1 : columns_);
    for (int number = 1; number <= std::ssize(choices_); ++number) {
        ChoiceButton* choice = choices_[number - 1];
        const bool chosen = number == guess.choice;
        choice->setChecked(chosen);
        using enum ChoiceButton::Mark;
        const bool isAnswer = number == player_.step().prediction->answer;
        choice->setMark(!guess.revealed ? None : !isAnswer ? Wrong : chosen || hands ? Right : Answer);
        choice->setHidden(guess.revealed && !isAnswer && !chosen && !hands);
        const int count = hands ? static_cast<int>(std::ranges::count(*hands, number, &Guess::choice)) : 0;
        choice->setShare(count > 0 ? count / static_cast<double>(hands->size()) : 0);
        if (!countsHands_)
            continue;
        QSpinBox* box = counts_[number - 1];
        const QSignalBlocker notTheUser(box);
        box->setVisible(hands.has_value());
        if (box->value() != count)
            box->setValue(count);
    }
}

void PredictionBox::showHeading() {
    const Guess& guess = player_.view().guess;
    const Prediction& prediction = *player_.step().prediction;
    if (const std::optional<std::vector<Guess>>& hands = player_.view().hands) {
        const auto right = std::ranges::count_if(*hands, [&](const Guess& hand) {
            return Guess{hand.choice, hand.marker, true, guess.truth}.isRight(prediction);
        });
        setHeading(guess.revealed ? tr("%1 of %2 were right").arg(right).arg(hands->size())
                   : !hands->empty()
                       ? (player_.showsGuest() ? tr("Answers: %1") : tr("Hands: %1")).arg(hands->size())
                   : choices_.empty() ? tr("Tap the stage for each hand")
                                      : tr("Tap a choice for each hand"),
                   colours().accent);
    } else if (!guess.revealed) {
        setHeading(prediction.isQuestion()      ? tr("Question")
                   : prediction.choices.empty() ? tr("Predict: click the stage")
                                                : tr("Predict"),
                   colours().accent);
    } else if (guess.isRight(prediction)) {
        setHeading(tr("✓") + "\u00A0" + tr("Just as you said"), colours().good);
    } else if (passage("reason").empty()) {
        setHeading(guess.choice > 0 ? tr("Not quite") : tr("The answer"), colours().mutedText);
    } else {
        setHeading(guess.choice > 0 || guess.marker ? tr("Not quite. Here is why") : tr("Here is why"),
                   colours().mutedText);
    }
}

std::string PredictionBox::explanation() const {
    const Guess& guess = player_.view().guess;
    const Prediction& prediction = *player_.step().prediction;
    if (guess.isRight(prediction))
        return passage("reason");
    const Landmarks landmarks =
        guess.marker ? landmarksOf(player_.activity().sharedLesson(), player_.activity().stepNumber())
                     : Landmarks();
    return reasonText(textOf(player_.lesson()), wrongWayOf(guess, prediction, landmarks),
                      player_.step().id + "/wrong") +
           "\n\n" + passage("reason");
}

} // namespace motionlab
