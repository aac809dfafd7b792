#include "ui/widgets/exercises/marking_window.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/announce.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/exercises/marks_table.h"

#include <QComboBox>
#include <QDir>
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
    : QDialog(parent), exerciseLabel_(new QLabel), exercise_(namedWidget<QComboBox>("markedExercise")),
      folderLabel_(new QLabel), folder_(namedWidget<QLineEdit>("markedFolder")),
      browse_(namedWidget<QPushButton>("chooseFolder")), mark_(namedWidget<QPushButton>("startMarking")),
      table_(namedWidget<QTableView>("marks")), progress_(namedWidget<QProgressBar>("markingProgress")),
      status_(namedWidget<QLabel>("markingStatus")), cancel_(namedWidget<QPushButton>("cancelMarking")),
      open_(namedWidget<QPushButton>("openAnswer")), save_(namedWidget<QPushButton>("saveMarks")) {
    setObjectName("markingWindow");
    layOut();
    for (const SharedLesson& lesson : builtInLessons())
        listParts(lesson);

    connect(exercise_, &QComboBox::currentIndexChanged, this, &MarkingWindow::showPart);
    connect(browse_, &QPushButton::clicked, this, [this] {
        askFolder(this, tr("Choose the folder of answers"), [this](const QString& folder) {
            folder_->setText(QDir::toNativeSeparators(folder));
            startMarking();
        });
    });
    connect(mark_, &QPushButton::clicked, this, &MarkingWindow::startMarking);
    connect(folder_, &QLineEdit::returnPressed, mark_, &QPushButton::click);
    connect(folder_, &QLineEdit::textChanged, this, &MarkingWindow::refresh);
    connect(cancel_, &QPushButton::clicked, this, &MarkingWindow::stopMarking);
    connect(open_, &QPushButton::clicked, this, &MarkingWindow::openAnswer);
    connect(table_, &QTableView::activated, this, &MarkingWindow::openAnswer);

    connect(save_, &QPushButton::clicked, this, &MarkingWindow::saveMarks);
    onLanguageChange(this, [this] { retranslate(); });
    resize(QSize(860, 560).boundedTo(parent->window()->size()));
}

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
    for (int i = 0; i < std::ssize(parts_) && !job_; ++i) {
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

MarksTable* MarkingWindow::marks() const {
    return parts_.at(exercise_->currentIndex()).marks;
}

void MarkingWindow::showPart() {
    problem_.reset();
    table_->setModel(marks());
    if (marks()) {
        folder_->setText(QDir::toNativeSeparators(marks()->folder));
        table_->setColumnWidth(0, textFont().pixelSize() * 14);
        table_->setColumnWidth(1, textFont().pixelSize() * 6);
        connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
                &MarkingWindow::refresh);
    }
    refresh();
}

void MarkingWindow::startMarking() {
    Part& part = parts_.at(exercise_->currentIndex());
    const QString folder = QDir::fromNativeSeparators(folder_->text());
    const Result<Task> task = readTask(part.exercise, part.step);
    if (!task) {
        complain(task.problem());
        return;
    }
    delete std::exchange(part.marks, new MarksTable(*task, folder, this));
    job_ = std::make_unique<Job>([this, task = *task, folder, files = QStringList(), next = 0]() mutable {
        if (files.isEmpty()) {
            const Result<QStringList> found = answerFilesIn(folder);
            files = found ? *found : QStringList();
            return Job::Step{!found, [this, found] {
                                 marks()->fileCount = found ? static_cast<int>(found->size()) : 0;
                                 found ? refresh() : complain(found.problem());
                             }};
        }
        const QString& name = files.at(next++);
        return Job::Step{
            next == files.size(),
            [this, mark = markFile(name, readFile(folder + '/' + name, largestAnswerFile), task)] {
                marks()->add(mark);
                marks()->rowCount() == marks()->fileCount ? stopMarking() : refresh();
            }};
    });
    showPart();
}

void MarkingWindow::stopMarking() {
    job_.reset();
    refresh();
    announceFrom(status_, status());
}

void MarkingWindow::hideEvent(QHideEvent* event) {
    if (job_ && !event->spontaneous())
        stopMarking();
    QDialog::hideEvent(event);
}

void MarkingWindow::openAnswer() {
    const Mark& mark = marks()->mark(table_->currentIndex().row());
    if (mark.answer)
        emit answerChosen(marks()->task, mark.file, asWholeRule(*mark.answer, marks()->task));
}

void MarkingWindow::saveMarks() {
    askSave(this, {tr("Save the marks"),
                   marks()->folder + "/marks.csv",
                   {tr("CSV table (*.csv)")},
                   [this](const QString&) { return marks()->csv(); }});
}

void MarkingWindow::complain(const Problem& problem) {
    problem_ = problem;
    stopMarking();
}

QString MarkingWindow::status() const {
    if (problem_)
        return describe(*problem_);
    if (!marks())
        return tr("Each file is a rule, the body of its frame function, or a saved .motion file.");
    const int marked = marks()->rowCount();
    const int files = marks()->fileCount;
    if (job_)
        return tr("Marked %1 of %2…").arg(marked).arg(files);
    const QString totals = tr("%1 passed, %2 failed, %3 could not be run, %4 untried.")
                               .arg(marks()->count(Outcome::Pass))
                               .arg(marks()->count(Outcome::Fail))
                               .arg(marks()->count(Outcome::Error))
                               .arg(marks()->count(Outcome::Untried));
    return marked == files ? totals : tr("Stopped after %1 of %2. %3").arg(marked).arg(files).arg(totals);
}

void MarkingWindow::refresh() {
    const bool busy = job_ != nullptr;
    const int marked = marks() ? marks()->rowCount() : 0;
    exercise_->setEnabled(!busy);
    browse_->setEnabled(!busy);
    mark_->setEnabled(!busy && !folder_->text().isEmpty());
    progress_->setVisible(busy);
    progress_->setRange(0, marks() ? marks()->fileCount : 0);
    progress_->setValue(marked);
    cancel_->setVisible(busy);
    open_->setEnabled(table_->currentIndex().isValid() && marks()->mark(table_->currentIndex().row()).answer);
    save_->setEnabled(!busy && marked > 0);
    status_->setText(status());
}

} // namespace motionlab
