#pragma once

#include "core/lesson/lesson.h"
#include "ui/session/storage/storage.h"

// A lesson of the user's own, to and from the files of its folder.
namespace motionlab {

inline constexpr qint64 largestLessonFile = 1 << 20;
inline constexpr qint64 largestLessonPicture = 4 << 20;
inline constexpr int mostLessonFiles = 200;

// As the core reads it, and with the figures of its steps.
Result<SharedLesson> readOwnLesson(std::string id, std::string folder, LessonFiles files);
Result<LessonFiles> lessonFilesIn(const QString& folder);
Result<SharedLesson> readLessonFolder(const QString& folder);
// From a ZIP of such a folder. Nothing if it holds none.
std::optional<Result<SharedLesson>> readLessonZip(const File& zip);

// As it is on a disk.
QByteArray bytesOf(const LessonFiles::value_type& file);
std::string asLessonFile(std::string_view name, const QByteArray& bytes);
// Those that differ from `before`. One that is no longer needed stays, since the folder is the user's.
std::optional<Problem> writeLessonFiles(const QString& folder, const LessonFiles& files,
                                        const LessonFiles& before);
Result<QByteArray> lessonZip(const LessonFiles& files, const QString& folderName);

} // namespace motionlab
