#include "ui/session/files/autosave.h"

#include "ui/session/files/saved_work.h"
#include "ui/session/text/language.h"

#include <QStandardPaths>
#include <QUuid>

namespace motionlab {
namespace {

constexpr std::chrono::milliseconds afterAChange{1500};
constexpr std::chrono::milliseconds whileItOnlyRuns{30'000};
constexpr qsizetype mostOtherWorkKept = 8;

// Null if a running window has it.
std::unique_ptr<QLockFile> lockOn(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // A lock is stale only when its process is gone, however long a lesson lasts.
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

QString unusedWorkName() {
    return QUuid::createUuid().toString(QUuid::Id128) + ".motion";
}

} // namespace

QString Autosave::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave";
}

Autosave::Autosave(Player& player, const QString& folder) : player_(player), folder_(folder) {
    folder_.mkpath(".");
    QStringList candidates;
    for (const QFileInfo& file : filesNewestFirst())
        candidates += file.filePath();
    candidates += folder_.filePath(unusedWorkName());
    for (auto path = candidates.cbegin(); !lock_ && path != candidates.cend(); ++path) {
        path_ = *path;
        lock_ = lockOn(path_);
    }

    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &Autosave::save);
    connect(&player, &Player::workChanged, this, &Autosave::schedule);
    for (const auto change :
         {&Player::ruleChanged, &Player::viewChanged, &Player::progressChanged, &Player::playbackChanged})
        connect(&player, change, this, [this] { saveWithin(afterAChange); });
}

Autosave::~Autosave() {
    if (due_.isActive())
        save();
    finishWriting();
}

std::optional<Result<Workspace>> Autosave::lastWork() {
    const QString path = QFileInfo::exists(path_) ? path_ : filesNewestFirst().value(0).filePath();
    if (path.isEmpty())
        return std::nullopt;
    Result<Workspace> work = readWork(path);
    if (!work && path == path_ && QFile::rename(path, path + ".unread")) {
        // Under a new name of its own, so that a later failure cannot collide with this one.
        path_ = folder_.filePath(unusedWorkName());
        lock_ = lockOn(path_);
        return Problem{work.problem().message, work.problem().place, (path + ".unread").toStdString()};
    }
    return work;
}

void Autosave::setAside() {
    save();
    finishWriting();
    path_ = folder_.filePath(unusedWorkName());
    lock_ = lockOn(path_);
    for (const QFileInfo& old : otherWork().mid(mostOtherWorkKept))
        QFile::remove(old.filePath());
}

QFileInfoList Autosave::otherWork() const {
    QFileInfoList files = filesNewestFirst();
    files.removeIf(
        [this](const QFileInfo& file) { return file.filePath() == path_ || !lockOn(file.filePath()); });
    return files;
}

void Autosave::erase() {
    player_.disconnect(this);
    due_.stop();
    finishWriting();
    for (const QFileInfo& file : otherWork() + folder_.entryInfoList({"*.unread"}, QDir::Files))
        QFile::remove(file.filePath());
    QFile::remove(path_);
}

void Autosave::schedule() {
    const std::pair now(&player_.activity(), player_.activity().run().revision());
    const bool onlyRan = std::exchange(lastSeen_, now) == now && player_.isPlaying();
    saveWithin(onlyRan ? whileItOnlyRuns : afterAChange);
}

void Autosave::saveWithin(std::chrono::milliseconds time) {
    if (!due_.isActive() || due_.remainingTimeAsDuration() > time)
        due_.start(time);
}

void Autosave::save() {
    due_.stop();
    finishWriting();
    // Waiting for the disk would drop frames.
    writing_ = std::async(std::launch::async, [this, path = path_, json = workToJson(player_.workspace())] {
        const std::optional<Problem> problem = writeDocument(path, json);
        QMetaObject::invokeMethod(
            this,
            [this, problem] {
                if (!std::exchange(failing_, problem.has_value()) && problem)
                    emit failed(describe(*problem));
            },
            Qt::QueuedConnection);
    });
}

void Autosave::finishWriting() {
    if (writing_.valid())
        writing_.get();
}

QFileInfoList Autosave::filesNewestFirst() const {
    return QDir(folder_.path()).entryInfoList({"*.motion"}, QDir::Files, QDir::Time);
}

} // namespace motionlab
