#include "ui/widgets/exercises/exercise_panel.h"

#include "ui/session/marking/judgement_text.h"
#include "ui/session/player/library.h"
#include "ui/session/sketches/sketchbook.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/announce.h"
#include "ui/widgets/common/flow_layout.h"
#include "ui/widgets/common/markdown.h"
#include "ui/widgets/exercises/answer_window.h"
#include "ui/widgets/exercises/outcome_badge.h"
#include "ui/widgets/exercises/part_carrier.h"
#include "ui/widgets/exercises/replay.h"
#include "ui/widgets/exercises/wanted_ghost.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace motionlab {
ExercisePanel::ExercisePanel(Player& player, bool isForLearner, QWidget* parent)
    : QWidget(parent), player_(player), wanted_(isForLearner ? new WantedGhost(player, this) : nullptr),
      badge_(new OutcomeBadge(this)), result_(new PassageLabel("exerciseResult", this)),
      case_(new PassageLabel("exerciseCase", this)), hints_(new PassageLabel("exerciseHints", this)) {
    setObjectName("exercisePanel");
    if (isForLearner)
        new PartCarrier(player, this);
    makeActions();
    layOut();
    connect(&player, &Player::opened, this, &ExercisePanel::openTask);
    connect(&player, &Player::ruleChanged, this, &ExercisePanel::forgetPass);
    connect(&player, &Player::progressChanged, this, &ExercisePanel::offerHelp);
    connect(&player, &Player::stateChanged, this, &ExercisePanel::showCase);
    openTask();
    onLanguageChange(this, [this] { refresh(); });
    onThemeChange(this, [this] { refresh(); });
}

void ExercisePanel::makeActions() {
    check_ = makeAction(
        this, "checkExercise", [] { return tr("Check"); }, [this] { check(); }, Qt::CTRL | Qt::Key_Return);
    check_->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    hint_ = makeAction(
        this, "showHint", [] { return tr("Hint"); }, [this] { showHint(); },
        isForLearner() ? QKeySequence() : Qt::Key_H);
    answer_ = makeAction(
        this, "showAnswer", [] { return tr("Worked answer"); }, [this] { showAnswer(); });
    ghost_ = makeAction(
        this, "showWanted", [] { return tr("Ghost"); }, [this] { showGhost(); });
    ghost_->setCheckable(true);
    ghost_->setChecked(true);
    replay_ = makeAction(
        this, "replayCase", [] { return tr("Show me"); },
        [this] {
            if (judgement_ && judgement_->failedCase) {
                replayCase(player_, *judgement_->failedCase);
                scrollTo(case_);
            }
        });
    usualStart_ = makeAction(
        this, "usualStart", [] { return tr("Usual start"); }, [this] { returnToUsualStart(player_); });
}

void ExercisePanel::layOut() {
    auto* buttons = new FlowLayout;
    buttons->addWidget(makeTextButton(check_, "primary"));
    buttons->addWidget(hintButton_ = makeTextButton(hint_));
    buttons->addWidget(answerButton_ = makeTextButton(answer_));
    if (isForLearner())
        buttons->addWidget(makeTextButton(ghost_));

    replayButton_ = makeTextButton(replay_);
    auto* resultRow = new QHBoxLayout;
    resultRow->addWidget(badge_, 0, Qt::AlignTop);
    resultRow->addWidget(result_, 1);
    resultRow->addWidget(replayButton_, 0, Qt::AlignTop);

    usualStartButton_ = makeTextButton(usualStart_);
    auto* caseRow = new QHBoxLayout;
    caseRow->addWidget(case_, 1);
    caseRow->addWidget(usualStartButton_, 0, Qt::AlignTop);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::normal);
    column->addLayout(buttons);
    column->addLayout(resultRow);
    column->addLayout(caseRow);
    column->addWidget(hints_);
}

void ExercisePanel::openTask() {
    delete answerWindow_;
    task_.reset();
    judgement_.reset();
    hintsShown_ = 0;
    const Activity& activity = player_.activity();
    const bool isExercise = activity.lesson().isExercise() && activity.stepNumber() > 0;
    if (isExercise) {
        if (Result<Task> task = readTask(activity.sharedLesson(), activity.stepNumber()))
            task_ = std::move(*task);
        else
            judgement_ = Judgement{Outcome::Error, {}, problemFromText(describe(task.problem()))};
    }
    setVisible(isExercise);
    showGhost();
    refresh();
}

void ExercisePanel::review() {
    if (!task_)
        return;
    player_.finishTyping();
    const Activity& activity = player_.activity();
    judgedText_ = activity.text();
    judgement_ = holdsSketch(activity)    ? judgeText(*task_, judgedText_)
                 : activity.textProblem() ? Judgement{Outcome::Error, {}, activity.textProblem()}
                                          : judge(*task_, activity.program());
    refresh();
    scrollTo(result_);
    announceFrom(result_, outcomeWord(judgement_->outcome) + ' ' + reasonLine(*judgement_, *task_->lesson));
}

void ExercisePanel::check() {
    review();
    if (task_ && !player_.workspace().isDone(player_.lesson(), task_->step))
        noteEffort([](Effort& effort) { ++effort.tries; });
    if (!judgement_ || judgement_->outcome != Outcome::Pass)
        return;
    player_.markDone();
    returnToUsualStart(player_);
}

// A failure stays while the learner works on it, but a pass is only true of the text that passed.
void ExercisePanel::forgetPass() {
    if (judgement_ && judgement_->outcome == Outcome::Pass && player_.activity().text() != judgedText_) {
        judgement_.reset();
        refresh();
    }
}

void ExercisePanel::showHint() {
    const std::vector<std::string> all = hints();
    if (hintsShown_ >= std::ssize(all))
        return;
    announceFrom(hints_, toQString(all[hintsShown_++]).remove('`'));
    noteEffort([this](Effort& effort) { effort.hints = std::max(effort.hints, hintsShown_); });
    refresh();
    scrollTo(hints_);
}

void ExercisePanel::showAnswer() {
    if (!task_)
        return;
    // To compare it with one's own, once that has passed, is no help.
    if (!player_.workspace().isDone(player_.lesson(), task_->step))
        noteEffort([](Effort& effort) { effort.sawAnswer = true; });
    if (!answerWindow_)
        answerWindow_ = new AnswerWindow(*task_, size_, window());
    answerWindow_->show();
    answerWindow_->raise();
}

void ExercisePanel::showGhost() {
    if (wanted_)
        wanted_->show(task_ && ghost_->isChecked() ? task_->answer : nullptr);
    refresh();
}

std::vector<std::string> ExercisePanel::hints() const {
    return textOf(player_.lesson()).items(player_.step().id + "/hints");
}

QString ExercisePanel::resultMarkdown() const {
    const Lesson& lesson = player_.lesson();
    if (!judgement_) {
        if (!isForLearner())
            return {};
        if (task_ && player_.workspace().isDone(lesson, player_.activity().stepNumber()))
            return tr("You have passed this before.");
        return task_ && ghost_->isChecked() ? tr("The faint ghost shows what is wanted.") : QString();
    }
    if (judgement_->outcome != Outcome::Pass)
        return reasonMarkdown(*judgement_, lesson);
    return tr("**Passed.** %1").arg(toQString(textOf(lesson).passage(player_.step().id + "/done").markdown));
}

void ExercisePanel::setTextSize(double size) {
    if (std::exchange(size_, size) == size)
        return;
    setStyleSheet(QString("QToolButton { font-size: %1px; }").arg(textFont(0.95 * size).pixelSize()));
    refresh();
}

void ExercisePanel::noteEffort(const std::function<void(Effort&)>& change) {
    if (isForLearner())
        player_.noteEffort(change);
}

void ExercisePanel::offerHelp() {
    const Player::Help help = player_.help();
    hint_->setEnabled(help.hints && hintsShown_ < std::ssize(hints()));
    answer_->setEnabled(help.answers && task_);
    hintButton_->setVisible(help.hints);
    answerButton_->setVisible(help.answers);
}

void ExercisePanel::refresh() {
    const std::vector<std::string> all = hints();
    for (QAction* action : {check_, ghost_})
        action->setEnabled(task_.has_value());
    offerHelp();
    badge_->setVisible(judgement_.has_value());
    badge_->setPassed(judgement_ && judgement_->outcome == Outcome::Pass);
    result_->setPassage(resultMarkdown().toStdString(), player_.lesson(), size_);
    replayButton_->setVisible(judgement_ && judgement_->failedCase && !holdsSketch(player_.activity()));

    QString shown;
    for (int i = 0; i < hintsShown_ && i < std::ssize(all); ++i)
        shown += tr("**Hint %1 of %2:** %3").arg(i + 1).arg(all.size()).arg(toQString(all[i])) + "\n\n";
    hints_->setPassage(shown.toStdString(), player_.lesson(), size_);
    caseShown_.clear();
    case_->hide();
    usualStartButton_->hide();
    showCase();
}

void ExercisePanel::showCase() {
    const Activity& activity = player_.activity();
    const QString text = task_ && isReplayingCase(activity) ? caseMarkdown(activity.setup()) : QString();
    if (text == std::exchange(caseShown_, text))
        return;
    case_->setPassage(text.toStdString(), activity.lesson(), 0.9 * size_);
    usualStartButton_->setVisible(!text.isEmpty());
}

// In a low window the step's text scrolls, and what has just appeared may be below its edge.
void ExercisePanel::scrollTo(QWidget* widget) {
    for (QWidget* ancestor = parentWidget(); ancestor; ancestor = ancestor->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(ancestor)) {
            // By then the layouts have made room for it.
            QTimer::singleShot(0, widget, [area, widget] {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                const QPoint foot = widget->mapTo(area->widget(), widget->rect().bottomLeft());
                area->ensureVisible(foot.x(), foot.y(), 0, spacing::tight);
            });
            return;
        }
    }
}

} // namespace motionlab
