#pragma once

#include "core/lesson/lesson.h"

#include <QString>

namespace motionlab {

// A line of the course's table of contents. Reading every lesson would slow the start, so each waits until it
// is needed.
struct CourseEntry {
    std::string id;
    QString folder;
    std::string chapter;
    std::string practises;
    int order = 0;

    [[nodiscard]] bool isExercise() const { return !practises.empty(); }
    [[nodiscard]] QString title() const;
    [[nodiscard]] SharedLesson lesson() const;
};

// In course order, each lesson followed by its exercises.
const std::vector<CourseEntry>& courseContents();

// All of them, in that order.
const std::vector<SharedLesson>& builtInLessons();

// A problem names the nearest id.
Result<SharedLesson> builtInLesson(const QString& id);

// Each line board is a lesson of one step. They have the ids "lines:1", "lines:2" and so on.
inline constexpr QStringView boardsId = u"lines";
SharedLesson boardLesson(int number);
// 0 if it is no board's.
int boardNumber(const QString& id);

bool isBuiltIn(const Lesson& lesson);

QString chapterTitle(const std::string& chapter);
Tint chapterTint(const std::string& chapter);

// These are in the user's language.
const LessonText& textOf(const Lesson& lesson);
QString titleOf(const Lesson& lesson);
QString unitText(const Lesson& lesson, const Quantity& quantity);

} // namespace motionlab
