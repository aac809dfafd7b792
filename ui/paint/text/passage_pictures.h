#pragma once

#include "core/lesson/lesson.h"
#include "ui/paint/theme/theme.h"

#include <QTextImageFormat>

// The pictures in a lesson's text. Any QTextDocument can show them by the format's name.
namespace motionlab {

// It needs no fonts.
bool hasPicture(const Lesson& lesson, const QString& name);
// Nothing if the lesson has no such file, or it is no picture.
std::optional<QTextImageFormat> lessonPicture(const Lesson& lesson, const QString& name, const QFont& font);
std::optional<QTextImageFormat> formulaPicture(const QString& typed, const QFont& font,
                                               const Palette& palette);

// As a PNG that is small enough to travel with a lesson. Empty if it is no picture.
QByteArray pictureForLesson(const QByteArray& file);

} // namespace motionlab
