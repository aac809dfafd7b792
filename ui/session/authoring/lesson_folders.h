#pragma once

#include "ui/session/player/player.h"

#include <QJsonObject>
#include <QTimer>

namespace motionlab {

// Keeps lessons and the folders that they came from the same. Like a sketch's DiskLink, it looks at the open
// one's in turns.
class LessonFolders : public QObject {
    Q_OBJECT
public:
    explicit LessonFolders(Player& player);

    // Empty if it has none.
    [[nodiscard]] QString folderOf(const std::string& lesson) const;
    [[nodiscard]] std::string lessonIn(const QString& folder) const;
    void link(const Lesson& lesson, const QString& folder);
    // What has changed here. After a problem, the folder is let go.
    std::optional<Problem> write(const Lesson& lesson, const LessonFiles& before);
    // Opens the lesson again if its folder has changed.
    void look();

    // For the autosave alone, since a path from another computer must never be written to.
    [[nodiscard]] QJsonObject toJson() const;
    void restore(const QJsonObject& json);

signals:
    // With why it could not be opened, or else after it has been.
    void reloaded(const std::optional<motionlab::Problem>& problem);

private:
    struct Link {
        QString folder;
        // As they were when last looked at.
        LessonFiles files;
    };

    void follow();

    Player& player_;
    std::map<std::string, Link> links_;
    QTimer turns_;
};

} // namespace motionlab
