#pragma once

#include "ui/session/authoring/lesson_folders.h"

#include <QCoreApplication>

namespace motionlab {

class MainWindow;

// Opens the user's own lessons, and tells of their mistakes then and whenever their folder changes.
class OwnLessons {
    Q_DECLARE_TR_FUNCTIONS(OwnLessons)

public:
    explicit OwnLessons(MainWindow& window);

    [[nodiscard]] LessonFolders& folders() { return folders_; }
    std::optional<Problem> openFolder(const QString& path);
    std::optional<Problem> open(const SharedLesson& lesson, const QString& path);

private:
    void tellOfMistakes();

    MainWindow& window_;
    LessonFolders folders_;
};

} // namespace motionlab
