#include "ui/widgets/plans/course_tree.h"

#include "ui/paint/theme/theme.h"
#include "ui/session/marking/assignment.h"
#include "ui/session/player/library.h"
#include "ui/session/text/language.h"

#include <QHeaderView>

namespace motionlab {

CourseTree::CourseTree(const Player& player, QWidget* parent) : QTreeWidget(parent), player_(player) {
    setObjectName("courseTree");
    setColumnCount(2);
    setExpandsOnDoubleClick(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(&player, &Player::opened, this, [this] {
        if (lessonsOnOffer() != lessons_)
            fill();
    });
    onLanguageChange(this, [this] { fill(); });
}

std::optional<PlanItem> CourseTree::chosen() const {
    const auto row = rows_.find(currentItem());
    return row == rows_.end() ? std::nullopt : std::optional(row->second);
}

std::vector<SharedLesson> CourseTree::lessonsOnOffer() const {
    std::vector<SharedLesson> lessons = builtInLessons();
    for (const auto& opened : player_.workspace().lessons) {
        if (!isBuiltIn(*opened.second.lesson) && !opened.second.isGuest)
            lessons.push_back(opened.second.lesson);
    }
    return lessons;
}

QTreeWidgetItem* CourseTree::addRow(QTreeWidgetItem* parent, const QString& text, const PlanItem& item) {
    auto* row = new QTreeWidgetItem(parent, {text, QString::number(item.minutes)});
    row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    rows_[row] = item;
    return row;
}

void CourseTree::fill() {
    rows_.clear();
    clear();
    setAccessibleName(tr("Lessons, steps and exercises"));
    setHeaderLabels({accessibleName(), tr("min")});
    lessons_ = lessonsOnOffer();
    QTreeWidgetItem* chapter = nullptr;
    for (const SharedLesson& lesson : lessons_) {
        const QString heading = isBuiltIn(*lesson) ? chapterTitle(lesson->chapter) : tr("Your own lessons");
        if (!chapter || chapter->text(0) != heading) {
            chapter = new QTreeWidgetItem(this, {heading});
            chapter->setFont(0, textFont(1, true));
            chapter->setExpanded(true);
        }
        QTreeWidgetItem* row = addRow(
            chapter, lesson->isExercise() ? tr("Exercise: %1").arg(titleOf(*lesson)) : titleOf(*lesson),
            lessonItem(lesson));
        for (int step = 1; lesson->stepCount() > 1 && step <= lesson->stepCount(); ++step) {
            const std::string& title = textOf(*lesson).passage(lesson->steps[step].id).title;
            const std::vector<Assignment> tasks = assignmentsOf({.items = {lessonItem(lesson, step)}});
            const QString words = tasks.empty() || lesson->isExercise()
                                      ? toQString(title)
                                      : tr("%1 (%2)").arg(toQString(title), tasks.front().kindWord());
            addRow(row, QString::number(step) + ". " + words, lessonItem(lesson, step));
        }
    }
}

} // namespace motionlab
