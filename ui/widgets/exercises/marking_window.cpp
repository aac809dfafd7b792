#include "ui/widgets/exercises/marking_window.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/marking/marking.h"
#include "ui/session/marking/marking_job.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/session/text/text_file.h"
#include "ui/widgets/common/announce.h"
#include "ui/widgets/exercises/marks_table.h"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>

namespace motionlab {
namespace {

template <typename Widget>
Widget* namedWidget(const char* name) {
    auto* widget = new Widget;
    widget->setObjectName(name);
    return widget;
}

} // namespace

MarkingWindow::MarkingWindow(QWidget* parent)
    : QDialog(parent), marks_(new MarksTable(this)), exerciseLabel_(new QLabel),
      exercise_(namedWidget<QComboBox>("markedExercise")), folderLabel_(new QLabel),
      folder_(namedWidget<QLineEdit>("markedFolder")), browse_(namedWidget<QPushButton>("chooseFolder")),
      mark_(namedWidget<QPushButton>("startMarking")), table_(namedWidget<QTableView>("marks")),
      progress_(namedWidget<QProgressBar>("markingProgress")), status_(namedWidget<QLabel>("markingStatus")),
      cancel_(namedWidget<QPushButton>("cancelMarking")), open_(namedWidget<QPushButton>("openAnswer")),
      save_(namedWidget<QPushButton>("saveMarks")) {
    setObjectName("markingWindow");
    layOut();
    for (const SharedLesson& lesson : builtInLessons())
        listParts(lesson);

    connect(browse_, &QPushButton::clicked, this, &MarkingWindow::chooseFolder);
    connect(mark_, &QPushButton::clicked, this, &MarkingWindow::startMarking);
    connect(folder_, &QLineEdit::returnPressed, mark_, &QPushButton::click);
    connect(folder_, &QLineEdit::textChanged, this, &MarkingWindow::refresh);
    connect(cancel_, &QPushButton::clicked, this, [this] { job_->cancel(); });
    connect(open_, &QPushButton::clicked, this, &MarkingWindow::openAnswer);
    connect(table_, &QTableView::activated, this, &MarkingWindow::openAnswer);
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this, &MarkingWindow::refresh);
    connect(save_, &QPushButton::clicked, this, &MarkingWindow::saveMarks);
    onLanguageChange(this, [this] { retranslate(); });
    resize(QSize(860, 560).boundedTo(parent->window()->size()));
}

MarkingWindow::~MarkingWindow() = default;

void MarkingWindow::layOut() {
    exerciseLabel_->setBuddy(exercise_);
    folderLabel_->setBuddy(folder_);
    exercise_->setMaxVisibleItems(25);
    mark_->setProperty("role", "primary");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    progress_->setTextVisible(false);
    for (QPushButton* button : {browse_, mark_, cancel_, open_, save_})
        button->setAutoDefault(false);

    table_->setModel(marks_);
    table_->setStyleSheet(QString("QTableView::item { padding: %1px; }").arg(spacing::tight));
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->setColumnWidth(0, textFont().pixelSize() * 14);
    table_->setColumnWidth(1, textFont().pixelSize() * 6);

    auto* choices = new QGridLayout;
    choices->addWidget(exerciseLabel_, 0, 0);
    choices->addWidget(exercise_, 0, 1, 1, 3);
    choices->addWidget(folderLabel_, 1, 0);
    choices->addWidget(folder_, 1, 1);
    choices->addWidget(browse_, 1, 2);
    choices->addWidget(mark_, 1, 3);
    auto* foot = new QHBoxLayout;
    foot->addWidget(status_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{progress_, cancel_, open_, save_})
        foot->addWidget(widget);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(spacing::normal);
    column->addLayout(choices);
    column->addWidget(table_, 1);
    column->addLayout(foot);
}

void MarkingWindow::listParts(const SharedLesson& exercise) {
    for (int step = 1; exercise->isExercise() && step <= exercise->stepCount(); ++step) {
        parts_.push_back({exercise, step});
        exercise_->addItem({});
    }
}

void MarkingWindow::suggest(const SharedLesson& exercise, int step) {
    if (std::ranges::count(parts_, exercise, &Part::exercise) == 0) {
        listParts(exercise);
        retranslate();
    }
    for (int i = 0; i < std::ssize(parts_) && marks_->rowCount() == 0; ++i) {
        if (parts_[i].exercise == exercise && parts_[i].step == step)
            exercise_->setCurrentIndex(i);
    }
}

void MarkingWindow::retranslate() {
    setWindowTitle(tr("Mark a folder"));
    exerciseLabel_->setText(tr("&Exercise:"));
    folderLabel_->setText(tr("&Folder:"));
    browse_->setText(tr("&Choose…"));
    mark_->setText(tr("&Mark"));
    cancel_->setText(tr("Cancel"));
    open_->setText(tr("&Open the answer"));
    save_->setText(tr("&Save as CSV…"));
    table_->setAccessibleName(tr("Marks"));
    progress_->setAccessibleName(tr("Progress"));
    for (int i = 0; i < std::ssize(parts_); ++i) {
        const Lesson& lesson = *parts_[i].exercise;
        QString name = tr("%1: %2").arg(chapterTitle(lesson.chapter), titleOf(lesson));
        if (lesson.stepCount() > 1)
            name = tr("%1, up to part %2").arg(name, QString::number(parts_[i].step));
        exercise_->setItemText(i, name);
    }
    refresh();
}

void MarkingWindow::chooseFolder() {
    auto* dialog = new QFileDialog(this, tr("Choose the folder of answers"), folder_->text());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& folder) {
        folder_->setText(QDir::toNativeSeparators(folder));
        startMarking();
    });
    dialog->open();
}

void MarkingWindow::startMarking() {
    const Part& part = parts_.at(exercise_->currentIndex());
    const Result<Task> task = readTask(part.exercise, part.step);
    if (!task) {
        complain(task.problem());
        return;
    }
    task_ = *task;
    markedFolder_ = QDir::fromNativeSeparators(folder_->text());
    fileCount_ = 0;
    problem_.reset();
    marks_->restart(part.exercise);
    job_ = std::make_unique<MarkingJob>(*task, markedFolder_);
    connect(job_.get(), &MarkingJob::counted, this, [this](int files) {
        fileCount_ = files;
        refresh();
    });
    connect(job_.get(), &MarkingJob::marked, this, [this](const QString& file, const Judgement& judgement) {
        marks_->add(file, judgement);
        refresh();
    });
    connect(job_.get(), &MarkingJob::refused, this, &MarkingWindow::complain);
    connect(job_.get(), &MarkingJob::finished, this, [this] {
        job_.release()->deleteLater();
        refresh();
        announceFrom(status_, status());
    });
    refresh();
}

void MarkingWindow::hideEvent(QHideEvent* event) {
    if (job_ && !event->spontaneous())
        job_->cancel();
    QDialog::hideEvent(event);
}

void MarkingWindow::openAnswer() {
    if (!task_ || !table_->currentIndex().isValid())
        return;
    const auto answer =
        readAnswer(QDir(markedFolder_).filePath(marks_->file(table_->currentIndex().row())), *task_);
    if (!answer) {
        complain(answer.problem());
        return;
    }
    problem_.reset();
    refresh();
    emit answerChosen(task_->lesson, task_->step, asWholeRule(*answer, *task_));
}

void MarkingWindow::saveMarks() {
    auto* dialog = new QFileDialog(this, tr("Save the marks"), QDir(markedFolder_).filePath("marks.csv"),
                                   tr("CSV table (*.csv)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("csv");
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        problem_ = writeFile(path, marks_->csv());
        refresh();
    });
    dialog->open();
}

void MarkingWindow::complain(const Problem& problem) {
    problem_ = problem;
    refresh();
    announceFrom(status_, status());
}

QString MarkingWindow::status() const {
    if (problem_)
        return describe(*problem_);
    if (!task_)
        return tr("Each file is a rule, the body of its frame function, or a saved .motion file.");
    if (job_)
        return tr("Marked %1 of %2…").arg(marks_->rowCount()).arg(fileCount_);
    if (fileCount_ == 0)
        return tr("There are no answers in this folder.");
    const QString totals = tr("%1 passed, %2 failed, %3 could not be run.")
                               .arg(marks_->count(Outcome::Pass))
                               .arg(marks_->count(Outcome::Fail))
                               .arg(marks_->count(Outcome::Error));
    return marks_->rowCount() == fileCount_
               ? totals
               : tr("Stopped after %1 of %2. %3").arg(marks_->rowCount()).arg(fileCount_).arg(totals);
}

void MarkingWindow::refresh() {
    const bool busy = job_ != nullptr;
    exercise_->setEnabled(!busy);
    browse_->setEnabled(!busy);
    mark_->setEnabled(!busy && !folder_->text().isEmpty());
    progress_->setVisible(busy);
    progress_->setRange(0, fileCount_);
    progress_->setValue(marks_->rowCount());
    cancel_->setVisible(busy);
    open_->setEnabled(table_->currentIndex().isValid());
    save_->setEnabled(!busy && marks_->rowCount() > 0);
    status_->setText(status());
}

} // namespace motionlab
