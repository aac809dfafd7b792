#pragma once

#include "core/lesson/lesson.h"

#include <QString>

namespace motionlab {

// The built-in lessons in course order, each followed by its exercises.
const std::vector<SharedLesson>& builtInLessons();

// A problem names the nearest id.
Result<SharedLesson> builtInLesson(const QString& id);

bool isBuiltIn(const Lesson& lesson);

Result<SharedLesson> readLessonFolder(const QString& folder);

QString chapterTitle(const std::string& chapter);

// These are in the user's language.
const LessonText& textOf(const Lesson& lesson);
QString titleOf(const Lesson& lesson);
QString unitText(const Lesson& lesson, const Quantity& quantity);

} // namespace motionlab
