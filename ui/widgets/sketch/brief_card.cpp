#include "ui/widgets/sketch/brief_card.h"

#include "ui/session/marking/judgement_text.h"
#include "ui/session/player/library.h"
#include "ui/session/sketches/ready_made.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/announce.h"
#include "ui/widgets/common/markdown.h"
#include "ui/widgets/exercises/outcome_badge.h"

#include <QBoxLayout>
#include <QToolButton>

namespace motionlab {

BriefCard::BriefCard(SketchPlayer& player)
    : player_(player), unfolded_(makeAction(
                           this, "showBrief", [] { return QString(); }, [this] { refresh(); })),
      check_(makeAction(
          this, "checkSketch", [] { return tr("Check"); }, [this] { check(); }, Qt::CTRL | Qt::Key_Return)),
      checkButton_(makeButton(check_, Qt::ToolButtonTextOnly)), text_(new PassageLabel("brief", this)),
      badge_(new OutcomeBadge(this)), result_(new PassageLabel("sketchResult", this)) {
    setProperty("role", "card");
    unfolded_->setCheckable(true);
    checkButton_->setProperty("role", "primary");
    QToolButton* fold = makeButton(unfolded_, Qt::ToolButtonTextOnly);
    fold->setStyleSheet(
        "QToolButton:!focus { background: transparent; border-color: transparent; } QToolButton { font-weight: bold; }");
    auto* header = new QHBoxLayout;
    header->addWidget(fold);
    header->addStretch();
    header->addWidget(checkButton_);
    auto* resultRow = new QHBoxLayout;
    resultRow->addWidget(badge_, 0, Qt::AlignTop);
    resultRow->addWidget(result_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::normal, spacing::tight, spacing::normal, spacing::tight);
    column->setSpacing(2);
    column->addLayout(header);
    column->addWidget(text_);
    column->addLayout(resultRow);

    connect(&player, &Playback::opened, this, &BriefCard::open);
    connect(&player, &Playback::ruleChanged, this, [this] {
        // A failure stays while the learner works on it, but a pass is only true of the text that passed.
        if (judgement_ && judgement_->outcome == Outcome::Pass) {
            judgement_.reset();
            refresh();
        }
    });
    onLanguageChange(this, [this] { refresh(); });
    onThemeChange(this, [this] { refresh(); });
}

void BriefCard::setEmphasis(double emphasis) {
    emphasis_ = emphasis;
    refresh();
}

void BriefCard::open() {
    task_.reset();
    judgement_.reset();
    unfolded_->setChecked(true);
    const QString key = toQString(player_.work().task);
    const auto& lessons = player_.keeper().workspace().lessons;
    const auto known = lessons.find(key.section('/', 0, -2).toStdString());
    const Result<SharedLesson> lesson =
        known != lessons.end() ? known->second.lesson : builtInLesson(key.section('/', 0, -2).left(80));
    for (int step = 1; lesson && (*lesson)->isExercise() && step <= (*lesson)->stepCount(); ++step)
        if (Result<Task> task =
                progressKey(**lesson, step) == player_.work().task ? readTask(*lesson, step) : Problem())
            task_ = std::move(*task);
    refresh();
}

void BriefCard::check() {
    player_.finishTyping();
    judgement_ = judge(*task_, player_.work().source);
    if (!player_.work().isGuest)
        player_.keeper().noteEffort(player_.work().task, [](Effort& effort) { ++effort.tries; });
    if (judgement_->outcome == Outcome::Pass && !player_.work().isGuest)
        player_.keeper().markDone(player_.work().task);
    refresh();
    announceFrom(result_, outcomeWord(judgement_->outcome) + ' ' + reasonLine(*judgement_, *task_->lesson));
}

void BriefCard::refresh() {
    const Project* project = projectOf(player_.work());
    setHidden(!project && !task_);
    check_->setVisible(task_.has_value());
    checkButton_->setVisible(task_.has_value());
    if (isHidden())
        return;
    const SharedLesson lesson = task_ ? task_->lesson : *builtInLesson(toQString(project->lesson));
    const LessonText& words = textOf(*lesson);
    const std::string step = task_ ? lesson->steps[task_->step].id : "";
    unfolded_->setIconText((task_ ? tr("The exercise") : tr("Ideas")) +
                           (unfolded_->isChecked() ? " ▴" : " ▾"));
    unfolded_->setText(unfolded_->iconText());
    text_->setPassage(!unfolded_->isChecked() ? ""
                      : task_                 ? words.passage(step).markdown
                                              : project->brief(),
                      *lesson, 0.95 * emphasis_);
    const bool passed = judgement_ && judgement_->outcome == Outcome::Pass;
    badge_->setVisible(judgement_.has_value());
    badge_->setPassed(passed);
    const QString result = passed
                               ? tr("**Passed.** %1").arg(toQString(words.passage(step + "/done").markdown))
                           : judgement_ ? reasonMarkdown(*judgement_, *lesson)
                                        : QString();
    result_->setPassage(result.toStdString(), *lesson, emphasis_);
}

} // namespace motionlab
