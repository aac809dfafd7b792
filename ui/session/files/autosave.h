#pragma once

#include "ui/session/jobs/job.h"
#include "ui/session/player/player.h"
#include "ui/session/storage/shelf.h"

#include <QJsonObject>

namespace motionlab {

// Saves the player's work soon after it changes, and keeps what is replaced.
class Autosave : public QObject {
    Q_OBJECT

public:
    using Earlier = Shelf::Earlier;

    // `more` gives what is kept besides the workspace.
    Autosave(Player& player, std::unique_ptr<Shelf> shelf, std::function<QJsonObject()> more);
    ~Autosave() override;

    // The work to carry on with. While another window is open, that may be a copy of that window's.
    [[nodiscard]] std::optional<Result<File>> lastWork() const;
    // Leaves that file as it is, among the earlier work, because not all of it could be read.
    void keepLastWork() { shelf_->moveOn(); }

    void saveSoon();
    // For when the program may be ended without another word.
    void saveIfDue();
    // Keeps the present work as earlier work, before something takes its place.
    void setAside();
    // The newest first.
    [[nodiscard]] std::vector<Earlier> earlierWork() const;
    // As Shelf::erase(). After this it must only be destroyed.
    bool erase();

signals:
    // Once for each step that is opened, until saving works again.
    void failed(const QString& reason);

private:
    void schedule();
    void saveWithin(std::chrono::milliseconds time);
    // Returns what it has begun to write.
    QByteArray save();
    void finishWriting();
    void report(const std::optional<Problem>& problem);

    Player& player_;
    std::function<QJsonObject()> more_;
    std::unique_ptr<Shelf> shelf_;
    // What was set aside while the disk took nothing.
    std::vector<Earlier> unwritten_;
    QTimer due_;
    std::unique_ptr<Job> writing_;
    bool failing_ = false;
    bool hasTold_ = false;
    // What the last change was made to, to tell the user's changes from frames that simply ran.
    std::pair<const Activity*, int> lastSeen_;
};

} // namespace motionlab
