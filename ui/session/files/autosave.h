#pragma once

#include "ui/session/player/player.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

#include <future>

namespace motionlab {

// Saves the player's work soon after it changes. Each window locks a file of its own in the folder, so
// a file that is not locked is work that a closed or crashed window left behind.
class Autosave : public QObject {
    Q_OBJECT
public:
    static QString usualFolder();

    // Takes over the newest work that was left behind, if there is any.
    Autosave(Player& player, const QString& folder);
    ~Autosave() override;

    // The work to carry on with. While another window is open, that may be a copy of that window's.
    // A file that cannot be read is set aside under another name, and named in the problem.
    std::optional<Result<Workspace>> lastWork();

    // Keeps the present work for otherWork(), before something takes its place.
    void setAside();
    // Work that was set aside or left behind, the newest first.
    [[nodiscard]] QFileInfoList otherWork() const;
    // Deletes all that no other window is using, and stops saving.
    void erase();

signals:
    // Once, until saving works again.
    void failed(const QString& reason);

private:
    void schedule();
    void saveWithin(std::chrono::milliseconds time);
    void save();
    void finishWriting();
    [[nodiscard]] QFileInfoList filesNewestFirst() const;

    Player& player_;
    QDir folder_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    QTimer due_;
    std::future<void> writing_;
    bool failing_ = false;
    // What the last change was made to, to tell the user's changes from frames that simply ran.
    std::pair<const Activity*, int> lastSeen_;
};

} // namespace motionlab
