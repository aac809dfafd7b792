#include "ui/widgets/panels/task_box.h"

#include "core/sim/perform.h"
#include "ui/session/player/library.h"
#include "ui/widgets/common/announce.h"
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
    button->setFont(textFont(size_, true));
    button->setFocusPolicy(Qt::TabFocus);
    headingRow_->addWidget(button);
    return button;
}

void TaskBox::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().window);
    painter.drawRoundedRect(rect(), 6, 6);
    painter.setClipRect(0, 0, spacing::tight, height());
    painter.setBrush(colour_);
    painter.drawRoundedRect(rect(), 6, 6);
}

TryBox::TryBox(Player& player, double size) : TaskBox(player, size), words_(addPassage("tryText")) {
    if (player.step().mistake) {
        fixButton_ = addButton("fix", {});
        connect(fixButton_, &QPushButton::clicked, this, &TryBox::toggleFix);
        connect(&player, &Player::ruleChanged, this, &TryBox::showProgress);
    }
    column_->addStretch();
    connect(&player, &Player::progressChanged, this, &TryBox::showProgress);
    const std::string usual =
        tr("Watch it go wrong. Then mend the rule yourself, or use the button.").toStdString();
    words_->setPassage(fixButton_ && passage("try").empty() ? usual : passage("try"), player.lesson(), size);
    showProgress();
}

void TryBox::showProgress() {
    if (isOutdated())
        return;
    const Activity& activity = player_.activity();
    // Done in an earlier sitting counts too.
    const bool met =
        activity.goalMet() ||
        (activity.step().goal && player_.workspace().isDone(activity.lesson(), activity.stepNumber()));
    if (met && !std::exchange(met_, true) && !passage("done").empty())
        words_->setPassage(passage("done"), player_.lesson(), size_);
    if (met_)
        setHeading("✓\u00A0" + tr("You did it"), colours().good);
    else if (fixButton_)
        setHeading(tr("A classic mistake"), colours().bad);
    else
        setHeading(tr("Try it"), colours().accent);
    if (fixButton_)
        fixButton_->setText(isFixed() ? tr("Break it again") : tr("Put it right"));
}

bool TryBox::isFixed() const {
    const Result<rule::SharedProgram> fixed =
        stepProgram(player_.lesson(), player_.step(), player_.step().mistake->fixedRule);
    return fixed && (*fixed)->source == player_.activity().text();
}

void TryBox::toggleFix() {
    const Step& step = player_.step();
    const Script retype{
        {.kind = Gesture::Kind::Rule, .subject = isFixed() ? step.ruleFile : step.mistake->fixedRule},
        {.kind = Gesture::Kind::Reset}};
    player_.edit([&](Activity& activity) { perform(retype, activity); });
    player_.play();
}

PredictionBox::PredictionBox(Player& player, double size, bool hasRunButton)
    : TaskBox(player, size), choiceGrid_(new QWidget), runButton_(addButton("runPrediction", {})) {
    question_ = addPassage("question");
    question_->setPassage(passage("question"), player.lesson(), size);
    auto* grid = new QGridLayout(choiceGrid_);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    const std::vector<std::string> answers = textOf(player.lesson()).items(player.step().id + "/choices");
    // Short answers share a row, which leaves more of the window to the stage.
    const auto allWithin = [&](std::size_t bytes) {
        return std::ranges::all_of(answers,
                                   [=](const std::string& answer) { return answer.size() <= bytes; });
    };
    const int columns = allWithin(10) ? 4 : allWithin(33) ? 2 : 1;
    for (const std::string& answer : answers) {
        const auto index = static_cast<int>(choices_.size());
        choices_.push_back(new ChoiceButton(index + 1, answer, player.lesson(), size));
        grid->addWidget(choices_.back(), index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
        connect(choices_.back(), &QAbstractButton::clicked, this,
                [this, index] { player_.changeView([&](StepView& view) { view.guess = {index + 1}; }); });
    }
    column_->addWidget(choiceGrid_);
    choiceGrid_->setHidden(answers.empty());
    reason_ = addPassage("predictionReason");
    column_->addStretch();

    runButton_->setProperty("role", "primary");
    runButton_->setVisible(hasRunButton);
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
        choice->setMark(guess.revealed && number == prediction.answer ? ChoiceButton::Mark::Right
                        : guess.revealed && chosen                    ? ChoiceButton::Mark::Wrong
                                                                      : ChoiceButton::Mark::None);
    }
    const bool right = choices_.empty() ? guess.marker && guess.truth &&
                                              length(*guess.marker - *guess.truth) <= prediction.tolerance
                                        : guess.choice == prediction.answer;
    if (!guess.revealed)
        setHeading(choices_.empty() ? tr("Predict: click the stage") : tr("Predict"), colours().accent);
    else if (right)
        setHeading("✓\u00A0" + tr("Just as you said"), colours().good);
    else
        setHeading(guess.choice > 0 || guess.marker ? tr("Not quite. Here is why") : tr("Here is why"),
                   colours().text);
    // The reason takes the question's room, so that the stage keeps its size.
    question_->setHidden(guess.revealed);
    runButton_->setText(guess.revealed ? tr("Run again") : tr("Run and see"));
    reason_->setPassage(guess.revealed ? std::string_view(passage("reason")) : std::string_view(),
                        player_.lesson(), size_);
}

} // namespace motionlab
