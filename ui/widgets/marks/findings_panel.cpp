#include "ui/widgets/marks/findings_panel.h"

#include "ui/paint/print/marks_pages.h"
#include "ui/paint/theme/theme.h"
#include "ui/session/player/library.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace motionlab {
namespace {

class ShareBar : public QWidget {
public:
    ShareBar(double share, QColor colour) : share_(share), colour_(colour) {
        setFixedHeight(spacing::normal);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), colours().border);
        painter.fillRect(QRectF(0, 0, width() * share_, height()), colour_);
    }

private:
    double share_;
    QColor colour_;
};

} // namespace

FindingsPanel::FindingsPanel(const ClassMarks& marks) : marks_(marks) {
    setObjectName("findings");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FindingsPanel::showFor(int student, int assignment) {
    // One of its buttons may be in the middle of a click.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    auto* content = new QWidget;
    content->setObjectName("scrolled");
    column_ = new QVBoxLayout(content);
    column_->setContentsMargins(spacing::normal, 0, spacing::tight, 0);
    column_->setSpacing(spacing::tight);
    const bool isRead = student < 0 || !marks_.students[student].cells.empty();
    if (assignment >= 0 && isRead) {
        addWords(QString("%1. %2").arg(assignment + 1).arg(marks_.assignments[assignment].kindWord()),
                 "heading");
        addWords(marks_.assignments[assignment].title())->setFont(textFont(1.1, true));
    }
    if (student >= 0)
        addStudent(student, isRead ? assignment : -1);
    assignment >= 0 && isRead ? addAssignment(assignment) : addOverview();
    column_->addStretch();
    setWidget(content);
}

void FindingsPanel::openWork(int student, int assignment) {
    const StudentMarks& chosen = marks_.students.at(student);
    if (assignment >= 0 && !chosen.cells.empty() && chosen.cells[assignment].outcome != Outcome::Untried)
        emit visitChosen({marks_.assignments[assignment], chosen.cells[assignment], chosen.name});
}

void FindingsPanel::addStudent(int student, int assignment) {
    const StudentMarks& chosen = marks_.students[student];
    const Cell* cell = assignment >= 0 ? &chosen.cells[assignment] : nullptr;
    QLabel* name =
        addWords(cell ? tr("%1: %2").arg(chosen.name, marks_.resultWord(*cell, assignment)) : chosen.name);
    name->setFont(textFont(1, true));
    if (cell && cell->outcome != Outcome::Untried)
        addButton(
            "openWork", tr("Open"), [=, this] { openWork(student, assignment); }, name);
    const QString when = chosen.time.toLocalTime().toString("yyyy-MM-dd HH:mm");
    addWords(cell ? fullDetail(*cell)
                  : chosen.file + '\n' + (chosen.cells.empty() ? chosen.unreadable : when))
        ->setObjectName("cellDetail");
    addWords(chosen.notes.join('\n'), "muted");
    column_->addSpacing(spacing::wide);
}

void FindingsPanel::addOverview() {
    constexpr std::size_t mostShown = 6;
    std::vector<std::pair<MistakeGroup, int>> all;
    for (int assignment = 0; assignment < std::ssize(marks_.assignments); ++assignment) {
        for (MistakeGroup& group : marks_.mistakes(assignment))
            all.emplace_back(std::move(group), assignment);
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const auto& each) { return each.first.students.size(); });
    all.resize(std::min(all.size(), mostShown));
    addWords(all.empty() ? tr("Nobody has a wrong answer.") : tr("What went wrong most often"))
        ->setFont(textFont(1.1, true));
    addWords(tr("Click a column's heading for that task's votes and mistakes."), "muted");
    for (const auto& [group, assignment] : all) {
        column_->addSpacing(spacing::tight);
        addWords(QString("%1. %2").arg(assignment + 1).arg(marks_.assignments[assignment].title()),
                 "heading");
        addMistake(group, assignment);
    }
}

void FindingsPanel::addAssignment(int assignment) {
    const Assignment& task = marks_.assignments[assignment];
    addWords(tr("The class: %1").arg(marks_.tally(assignment)), "heading")->setObjectName("tally");
    if (task.kind == Assignment::Kind::Prediction) {
        addVotes(assignment);
        if (!task.prediction().choices.empty())
            return;
    }
    for (const MistakeGroup& group : marks_.mistakes(assignment))
        addMistake(group, assignment);
}

void FindingsPanel::addVotes(int assignment) {
    const Assignment& task = marks_.assignments[assignment];
    const std::vector<Guess> votes = marks_.votes(assignment);
    QLabel* question = addWords(
        plainWords(textOf(*task.lesson).passage(task.lesson->steps[task.step].id + "/question").markdown));
    addButton(
        "showVotes", tr("Show the votes"),
        [=, this] {
            emit visitChosen({task, {}, {}, votes});
        },
        question);
    for (const int choice : task.prediction().order) {
        const auto count = static_cast<int>(std::ranges::count(votes, choice, &Guess::choice));
        const bool isRight = choice == task.prediction().answer;
        QLabel* words = addWords(
            tr("%1 of %2 chose %3").arg(count).arg(marks_.readCount()).arg(task.guessText({choice})) +
            (isRight ? ' ' + resultSign(Outcome::Pass, task) : QString()));
        words->setObjectName("votes");
        if (!isRight && count > 0)
            addButton(
                "showExample", tr("Show"),
                [=, this] {
                    emit visitChosen({task, {.guess = {choice}}});
                },
                words);
        column_->addWidget(new ShareBar(1.0 * count / std::max(1, marks_.readCount()),
                                        isRight ? colours().good : colours().bad));
    }
}

void FindingsPanel::addMistake(const MistakeGroup& group, int assignment) {
    const Visit example{marks_.assignments[assignment],
                        marks_.students[group.students.front()].cells[assignment]};
    QLabel* words = addWords(group.words);
    words->setObjectName("mistake");
    addButton(
        "showExample", tr("Show"), [this, example] { emit visitChosen(example); }, words);
    column_->addWidget(
        new ShareBar(static_cast<double>(group.students.size()) / marks_.readCount(), colours().bad));
}

QLabel* FindingsPanel::addWords(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setProperty("role", role);
    column_->addWidget(label);
    if (text.isEmpty())
        label->hide();
    return label;
}

void FindingsPanel::addButton(const QString& name, const QString& text, const std::function<void()>& pressed,
                              QLabel* beside) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setAccessibleDescription(beside->text());
    connect(button, &QPushButton::clicked, this, pressed);
    column_->removeWidget(beside);
    auto* row = new QHBoxLayout;
    row->addWidget(beside, 1);
    row->addWidget(button, 0, Qt::AlignVCenter);
    column_->addLayout(row);
}

} // namespace motionlab
