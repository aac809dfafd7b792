#include "ui/widgets/authoring/lesson_editor.h"

#include "ui/paint/shapes/lesson_check.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/files/saved_work.h"
#include "ui/session/player/boards.h"
#include "ui/session/player/lesson_files.h"
#include "ui/session/player/library.h"
#include "ui/session/player/step_sketch.h"
#include "ui/session/text/language.h"
#include "ui/widgets/authoring/step_form.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/banner.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/common/host.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QToolButton>

namespace motionlab {

LessonEditor::LessonEditor(Player& player, LessonFolders& folders)
    : player_(player), folders_(folders), head_(new QVBoxLayout), title_(new QLineEdit),
      steps_(new QComboBox), scroller_(new QScrollArea), fileNames_(new QComboBox), file_(new QPlainTextEdit),
      verdict_(new QLabel), banner_(new Banner) {
    setObjectName("lessonEditor");
    setProperty("role", "card");
    title_->setObjectName("write:lesson");
    scroller_->setWidgetResizable(true);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setFocusPolicy(Qt::NoFocus);
    verdict_->setObjectName("lessonFindings");
    verdict_->setTextFormat(Qt::PlainText);
    verdict_->setWordWrap(true);
    verdict_->setMinimumWidth(1);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(spacing::tight);
    head_->addLayout(rowOf({labelFor(title_, [] { return tr("Lesson"); }), title_}), 2);
    head_->addLayout(makeStepRow(), 3);
    column->addLayout(head_);
    column->addWidget(scroller_, 1);
    column->addWidget(filePage_ = makeFilePage(), 1);
    column->addWidget(keepStart_ = button(
                          "keepStart", [] { return tr("Start this step with my changes to the stage"); },
                          [this] { rearrange([this] { draft_.startAsOnStage(player_); }); }));
    keepStart_->setProperty("role", "primary");
    keepStart_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    column->addWidget(verdict_);
    column->addWidget(banner_);
    column->addLayout(makeFootRow());
    filePage_->hide();

    due_.setSingleShot(true);
    due_.setInterval(std::chrono::milliseconds(400));
    connect(&due_, &QTimer::timeout, this, &LessonEditor::apply);
    connect(title_, &QLineEdit::textEdited, this, [this](const QString& title) {
        draft_.setTitle(title);
        due_.start();
    });
    connect(&player, &Player::opened, this, &LessonEditor::followPlayer);
    for (const auto change : {&Player::workChanged, &Player::sketchesChanged})
        connect(&player, change, this, &LessonEditor::followProgress);
    onLanguageChange(this, [this] {
        steps_->setAccessibleName(tr("Step"));
        fileNames_->setAccessibleName(tr("File"));
        file_->setAccessibleName(tr("The file's text"));
        if (lesson_)
            showDraft();
    });
}

QWidget* LessonEditor::button(const QString& name, const std::function<QString()>& text,
                              const std::function<void()>& pressed) {
    return makeTextButton(commands_[name] = makeAction(this, name, text, pressed));
}

QLayout* LessonEditor::makeStepRow() {
    steps_->setObjectName("writtenSteps");
    steps_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    steps_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(steps_, &QComboBox::activated, this, [this](int index) {
        draft_.step = draft_.stepIds().at(index);
        apply();
        showDraft();
    });
    auto* more = new QMenu(this);
    const auto offer = [&](const QString& name, const std::function<QString()>& text,
                           const std::function<void()>& chosen) {
        return commands_[name] = makeAction(more, name, text, chosen);
    };
    offer(
        "stepEarlier", [] { return tr("Move this step &earlier"); }, [this] { moveStep(-1); });
    offer(
        "stepLater", [] { return tr("Move this step &later"); }, [this] { moveStep(1); });
    offer(
        "removeStep", [] { return tr("&Remove this step"); },
        [this] {
            const std::string neighbour = draft_.stepIds().at(stepIndex() == 0 ? 1 : stepIndex() - 1);
            putBack(stepIndex() + 1);
            rearrange([&] { removeStep(draft_.files, std::exchange(draft_.step, neighbour)); });
        });
    offer(
        "undoRearranging", [] { return tr("&Undo the last change to the steps"); },
        [this] {
            draft_ = history_.back();
            history_.pop_back();
            apply();
            showDraft();
        });
    more->addSeparator();
    offer(
        "showLessonFiles", [] { return tr("Edit the lesson's &files"); }, [this] { showDraft(); })
        ->setCheckable(true);
    onLanguageChange(more, [more] { more->setTitle(tr("More") + " ▾"); });
    return rowOf({steps_,
                  button(
                      "addStep", [] { return tr("Add a step"); },
                      [this] {
                          rearrange([this] {
                              draft_.step =
                                  addStepAfter(draft_.files, draft_.step, tr("New step").toStdString());
                          });
                          form_->focusTitle();
                      }),
                  makeMenuButton(more, "moreForLesson", Qt::ToolButtonTextOnly)});
}

QWidget* LessonEditor::makeFilePage() {
    fileNames_->setObjectName("lessonFileNames");
    file_->setObjectName("lessonFile");
    file_->setFont(codeFont(0.9));
    file_->setTabChangesFocus(true);
    connect(fileNames_, &QComboBox::activated, this, &LessonEditor::showFile);
    connect(file_, &QPlainTextEdit::textChanged, this, [this] {
        draft_.files[fileNames_->currentText().toStdString()] = file_->toPlainText().toStdString();
        due_.start();
    });
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(fileNames_);
    column->addWidget(file_, 1);
    return page;
}

QLayout* LessonEditor::makeFootRow() {
    const auto afterApplying = [this](void (LessonEditor::*next)()) {
        return [this, next] {
            apply();
            putTasksBack();
            (this->*next)();
        };
    };
    QWidget* done = button(
        "closeLessonEditor", [] { return tr("Done"); }, afterApplying(&LessonEditor::closeRequested));
    done->setProperty("role", "primary");
    return rowOf(
        {button(
             "saveLesson", [] { return host().keepsPaths ? tr("Save to a folder") : tr("Download"); },
             afterApplying(&LessonEditor::save)),
         button(
             "giveLesson", [] { return tr("Give as homework"); },
             afterApplying(&LessonEditor::homeworkRequested)),
         nullptr, done});
}

void LessonEditor::edit() {
    // A draft that cannot be opened yet is still there to be put right.
    if (!lesson_ || lesson_->files != player_.lesson().files || lesson_->id != player_.lesson().id) {
        draft_.files = player_.lesson().files;
        history_.clear();
        banner_->hide();
    }
    lesson_ = player_.activity().sharedLesson();
    draft_.step = player_.step().id;
    verify();
    showDraft();
    followProgress();
}

void LessonEditor::followPlayer() {
    if (isApplying_ || parentWidget()->isHidden())
        return;
    if (player_.lesson().id != lesson_->id) {
        apply();
        emit closeRequested();
    } else if (player_.activity().sharedLesson() != lesson_ || player_.step().id != draft_.step) {
        edit();
    }
}

void LessonEditor::followProgress() {
    if (!lesson_ || player_.activity().sharedLesson() != lesson_ || isApplying_ || parentWidget()->isHidden())
        return;
    const bool differs = differsFromStart(player_);
    const bool isSolved =
        player_.step().goal && player_.workspace().isDone(*lesson_, player_.activity().stepNumber());
    keepStart_->setVisible(differs && !isSolved);
    const bool wantsSolving = std::ranges::any_of(findings_, [this](const LessonDraft::Finding& finding) {
        return finding.step == draft_.step && finding.wantsSolving;
    });
    if (isSolved && differs && wantsSolving && !due_.isActive() && draft_.files == lesson_->files) {
        draft_.solveAsOnStage(player_);
        due_.start();
    }
}

void LessonEditor::apply() {
    due_.stop();
    const Result<SharedLesson> lesson =
        draft_.files == lesson_->files ? lesson_ : readOwnLesson(lesson_->id, lesson_->folder, draft_.files);
    std::optional<Problem> problem = lesson ? lackOfRoom(player_.workspace(), **lesson) : lesson.problem();
    const SharedLesson shown = player_.activity().sharedLesson();
    if (!problem && (*lesson != lesson_ || (shown == lesson_ && player_.step().id != draft_.step))) {
        const QScopedValueRollback applying(isApplying_, true);
        if (sectionIn(lesson_->files, "step", draft_.step).value("goal") != draft_.section().value("goal"))
            player_.forgetProgress(lesson_->id + '/' + draft_.step);
        const int step = player_.activity().stepNumber();
        problem = player_.revise(*lesson, std::min(stepIndex() + 1, (*lesson)->stepCount()));
        // The last keys may be taken after the user has gone on to another lesson.
        if (shown->id != lesson_->id)
            player_.open(shown, step);
    }
    if (problem) {
        findings_ = {{{}, {}, describe(inFile(*problem, toQString(problem->file).section('/', -1)))}};
        return showFindings();
    }
    // Its id may have been changed in the files.
    if (shown->id == lesson_->id)
        draft_.step = player_.step().id;
    const SharedLesson before = std::exchange(lesson_, player_.workspace().knownAs(*lesson));
    if (const std::optional<Problem> unwritten =
            before == lesson_ ? std::nullopt : folders_.write(*lesson_, before->files))
        banner_->tell(tr("Your changes are kept in Motion Lab, but no longer in the lesson's folder. %1")
                          .arg(describe(*unwritten)),
                      true);
    verify();
    showFindings();
    followProgress();
}

// As a student will first meet it. Undo still has the work on a rule.
void LessonEditor::putBack(int step) {
    Result<StepState> fresh = openStep(lesson_, step);
    if (!fresh)
        return;
    const QScopedValueRollback applying(isApplying_, true);
    const int shown = player_.activity().stepNumber();
    player_.forgetProgress(progressKey(*lesson_, step));
    if (const SketchWork* sketch = findStepSketch(player_.workspace().sketchbook, *lesson_, step)) {
        player_.changeSketches([id = sketch->id](Sketchbook& book) {
            book.isOpen = false;
            std::erase_if(book.sketches, [id](const SketchWork& work) { return work.id == id; });
        });
    }
    player_.open(std::move(*fresh));
    player_.open(lesson_, shown);
}

// Those that the author has done while trying them.
void LessonEditor::putTasksBack() {
    for (int number = 1; number <= lesson_->stepCount(); ++number) {
        const Step& step = lesson_->steps[number];
        if ((step.goal || step.prediction) && player_.workspace().isDone(*lesson_, number))
            putBack(number);
    }
}

void LessonEditor::rearrange(const std::function<void()>& change) {
    history_.push_back(draft_);
    change();
    apply();
    showDraft();
}

int LessonEditor::stepIndex() const {
    const std::vector<std::string> ids = draft_.stepIds();
    return static_cast<int>(std::ranges::find(ids, draft_.step) - ids.begin());
}

void LessonEditor::moveStep(int direction) {
    rearrange([&] { swapSteps(draft_.files, draft_.step, draft_.stepIds().at(stepIndex() + direction)); });
}

void LessonEditor::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

// Under an upright tablet's stage, it is wide and low.
void LessonEditor::arrange() {
    const bool isWide = width() > 40 * textFont().pixelSize();
    head_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    if (form_)
        form_->setSideBySide(isWide);
}

void LessonEditor::showDraft() {
    title_->setText(toQString(draft_.words().title));
    title_->setCursorPosition(0);
    // One of its fields may be in the middle of a signal.
    if (QWidget* old = scroller_->takeWidget())
        old->deleteLater();
    scroller_->setWidget(form_ = new StepForm(draft_, player_));
    placeInTabOrder(*form_, steps_);
    arrange();
    connect(form_, &StepForm::edited, &due_, qOverload<>(&QTimer::start));
    connect(form_, &StepForm::rearranging, this, [this] { history_.push_back(draft_); });
    connect(form_, &StepForm::told, this, [this](const QString& problem) { banner_->tell(problem, true); });
    connect(form_, &StepForm::taskChanged, this, [this] {
        apply();
        showDraft();
        scroller_->ensureWidgetVisible(form_->focusTask());
    });
    const QString shownFile = fileNames_->currentText();
    fileNames_->clear();
    for (const auto& [name, text] : draft_.files) {
        if (!holdsBytes(name))
            fileNames_->addItem(toQString(name));
    }
    fileNames_->setCurrentText(shownFile);
    showFile();
    showFindings();
}

void LessonEditor::showFile() {
    const QSignalBlocker notTheUser(file_);
    file_->setPlainText(toQString(draft_.files.at(fileNames_->currentText().toStdString())));
}

void LessonEditor::showSteps() {
    const LessonText words = draft_.words();
    const std::vector<std::string> ids = draft_.stepIds();
    steps_->clear();
    for (const std::string& id : ids) {
        const bool hasFinding = std::ranges::count(findings_, id, &LessonDraft::Finding::step) > 0;
        steps_->addItem(QString("%1%2. %3")
                            .arg(hasFinding ? "! " : "", QString::number(steps_->count() + 1),
                                 toQString(words.passage(id).title)));
    }
    const int index = stepIndex();
    steps_->setCurrentIndex(index);
    // The form has no place for files that cannot be read.
    const bool isWhole = index < std::ssize(ids) && !words.title.empty();
    const bool showsFiles = commands_.at("showLessonFiles")->isChecked() || !isWhole;
    scroller_->setHidden(showsFiles);
    filePage_->setVisible(showsFiles);
    title_->setDisabled(showsFiles);
    commands_.at("addStep")->setEnabled(isWhole);
    commands_.at("stepEarlier")->setEnabled(isWhole && index > 0);
    commands_.at("stepLater")->setEnabled(isWhole && index + 1 < std::ssize(ids));
    commands_.at("removeStep")->setEnabled(isWhole && ids.size() > 1);
    commands_.at("undoRearranging")->setEnabled(!history_.empty());
}

void LessonEditor::verify() {
    findings_.clear();
    for (const Problem& problem : problemsIn(lesson_))
        findings_.push_back(draft_.findingOf(problem));
}

void LessonEditor::showFindings() {
    showSteps();
    QStringList told = form_->showFindings(findings_);
    QStringList steps;
    for (const LessonDraft::Finding& finding : findings_) {
        if (scroller_->isHidden())
            told += finding.text;
        if (const std::vector<std::string> ids = draft_.stepIds(); !finding.step.empty())
            steps += QString::number(std::ranges::find(ids, finding.step) - ids.begin() + 1);
    }
    told.removeDuplicates();
    steps.removeDuplicates();
    told = told.mid(0, 3) +
           (steps.isEmpty() ? QStringList() : QStringList(tr("Not finished: step %1").arg(steps.join(", "))));
    verdict_->setText(findings_.empty() ? "✓ " + tr("No mistakes found. It is saved with your work.")
                                        : told.join('\n'));
    verdict_->setStyleSheet("color: " + (findings_.empty() ? colours().good : colours().bad).name());
}

void LessonEditor::save() {
    const QString stem = fileStem(titleOf(*lesson_)).simplified().left(60);
    const QString name = stem.isEmpty() ? toQString(lesson_->id) : stem;
    if (!host().keepsPaths)
        return askSave(this, {tr("Download"),
                              name,
                              {tr("The lesson's folder, zipped (*.zip)")},
                              [this, name](const QString&) { return lessonZip(lesson_->files, name); }});
    askFolder(this, tr("Where is the lesson's folder to be made?"), [this, name](const QString& parent) {
        QString folder = QDir(parent).filePath(name);
        for (int number = 2; QFileInfo::exists(folder) && folders_.lessonIn(folder) != lesson_->id; ++number)
            folder = QDir(parent).filePath(name + ' ' + QString::number(number));
        const std::optional<Problem> problem = writeLessonFiles(folder, lesson_->files, {});
        if (!problem)
            folders_.link(*lesson_, folder);
        banner_->tell(problem ? describe(*problem)
                              : tr("Saved in %1. From now on, changes here and there are kept in step.")
                                    .arg(QDir::toNativeSeparators(folder)),
                      problem.has_value());
    });
}

} // namespace motionlab
