#include "ui/widgets/plans/homework_window.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/files/document.h"
#include "ui/session/text/language.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/banner.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/common/host.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>

namespace motionlab {

HomeworkWindow::HomeworkWindow(Player& player, Plan plan, PlanWork work, QWidget* parent)
    : QDialog(parent), player_(player), plan_(std::move(plan)), work_(std::move(work)),
      name_(new QLineEdit(toQString(player.workspace().student))), tasks_(new QListWidget), left_(new QLabel),
      contents_(new QPlainTextEdit), banner_(new Banner) {
    setObjectName("homework");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Homework"));
    auto* title = new QLabel(plan_.title.text().isEmpty() ? windowTitle() : plan_.title.text());
    title->setTextFormat(Qt::PlainText);
    title->setWordWrap(true);
    title->setProperty("role", "title");
    name_->setObjectName("studentName");
    name_->setMaxLength(longestStudentName);
    left_->setObjectName("tasksLeft");
    left_->setProperty("role", "heading");
    tasks_->setObjectName("homeworkTasks");
    tasks_->setAccessibleName(tr("Tasks"));
    tasks_->setWordWrap(true);
    tasks_->setStyleSheet(QString("QListView::item { padding: %1px; }").arg(spacing::tight));
    contents_->setObjectName("handInContents");
    contents_->setAccessibleName(tr("What your teacher gets"));
    contents_->setReadOnly(true);
    contents_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    contents_->hide();
    auto* showsContents = new QCheckBox(tr("&Show all that your teacher gets"));
    showsContents->setObjectName("showContents");
    const bool isNew = name_->text().isEmpty();
    auto* goOn = new QPushButton(isNew ? tr("Start") : tr("Go on working"));
    goOn->setObjectName("goOn");
    auto* handing = new QPushButton(tr("Hand in"));
    handing->setObjectName("saveHandIn");
    (isNew ? goOn : handing)->setProperty("role", "primary");
    (isNew ? goOn : handing)->setDefault(true);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(spacing::normal);
    column->addWidget(title);
    column->addLayout(rowOf({labelFor(name_, [] { return tr("Your &name or number"); }), name_}));
    column->addWidget(left_);
    column->addWidget(tasks_, 1);
    column->addWidget(contents_, 1);
    column->addWidget(banner_);
    column->addLayout(rowOf({showsContents, nullptr, goOn, handing}));

    connect(name_, &QLineEdit::textEdited, this, &HomeworkWindow::takeName);
    connect(showsContents, &QCheckBox::toggled, tasks_, &QWidget::setHidden);
    connect(showsContents, &QCheckBox::toggled, contents_, &QWidget::setVisible);
    connect(goOn, &QPushButton::clicked, this, &QDialog::accept);
    connect(handing, &QPushButton::clicked, this, &HomeworkWindow::handIn);
    listTasks();
    takeName();
    (isNew ? name_ : static_cast<QWidget*>(handing))->setFocus();
    resize((QSize(38, 34) * textFont().pixelSize()).boundedTo(screen()->availableSize()));
}

void HomeworkWindow::listTasks() {
    const std::vector<Assignment> all = assignmentsOf(plan_);
    int left = 0;
    for (const Assignment& task : all) {
        const bool isDone = isFinished(task, player_.workspace(), work_);
        left += isDone ? 0 : 1;
        auto* row = new QListWidgetItem(
            (isDone ? "✓  " : "□  ") + tr("%1 (%2)").arg(task.title(), task.kindWord()), tasks_);
        row->setForeground(isDone ? colours().good : colours().text);
    }
    left_->setText(left == 0 ? tr("All done.")
                             : tr("%1 of %2 left. Choose one to go there.").arg(left).arg(all.size()));
    const auto go = [this, all](const QListWidgetItem* row) {
        const Assignment& task = all.at(tasks_->row(row));
        // An exercise of several parts goes on at the first that has not passed.
        int step = task.kind == Assignment::Kind::Exercise ? plan_.items[task.item].firstStep() : task.step;
        while (step < task.step && player_.workspace().isDone(*task.lesson, step))
            ++step;
        accept();
        emit taskChosen(task.item, step);
    };
    connect(tasks_, &QListWidget::itemClicked, this, go);
    connect(tasks_, &QListWidget::itemActivated, this, go);
}

void HomeworkWindow::takeName() {
    player_.setStudent(name_->text().simplified().toStdString());
    contents_->setPlainText(handInText(handInJson(plan_, player_.workspace(), work_, {}), plan_));
}

void HomeworkWindow::handIn() {
    if (player_.workspace().student.empty()) {
        banner_->tell(tr("First type your name or number, so that your teacher knows whose work it is."),
                      true);
        name_->setFocus();
        return;
    }
    const auto bytes = [this](const QString&) {
        return documentBytes(handInJson(plan_, player_.workspace(), work_, QDateTime::currentDateTimeUtc()));
    };
    const auto done = [this](const Result<QString>& path) {
        banner_->tell(path ? tr("Saved as “%1”. Now send that file to your teacher, as you would any other.")
                                 .arg(QFileInfo(*path).fileName())
                           : describe(path.problem()),
                      !path);
    };
    const SaveRequest request{tr("Hand in"),
                              handInName(plan_, player_.workspace()),
                              {tr("Motion Lab work (*.motion)")},
                              bytes,
                              done};
    // A download has no place to be chosen.
    host().keepsPaths ? askSave(this, request) : saveAgain(this, request);
}

} // namespace motionlab
