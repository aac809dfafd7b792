#include "ui/session/storage/shelf.h"

#include <QStandardPaths>
#include <QUuid>

namespace motionlab {
namespace {

constexpr qsizetype mostEarlierWorkKept = 100;
constexpr qint64 mostEarlierBytesKept = qint64{1} << 30;

std::unique_ptr<QLockFile> lockOn(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    // The system refuses to remove a lock that a running program holds. That alone counts, because what a
    // lock says may be cut short, or have come from another computer with a roaming account.
    return lock->tryLock(0) || (lock->removeStaleLockFile() && lock->tryLock(0)) ? std::move(lock) : nullptr;
}

// A folder that cannot be written has no locks, and its work must still be read.
bool isInUse(const QString& path) {
    return !lockOn(path) && QFileInfo::exists(path + ".lock");
}

} // namespace

QString Shelf::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave";
}

Shelf::Shelf(const QString& folder) : folder_(folder) {
    for (const QFileInfo& file : newestFirst()) {
        path_ = file.filePath();
        lock_ = lockOn(path_);
        if (lock_)
            return;
    }
    moveOn();
}

QString Shelf::pathToWrite() const {
    folder_.mkpath(".");
    return path_;
}

QString Shelf::latest() const {
    return QFileInfo::exists(path_) ? path_ : newestFirst().value(0).filePath();
}

QFileInfoList Shelf::earlier() const {
    QFileInfoList files = newestFirst();
    files.removeIf(
        [this](const QFileInfo& file) { return file.filePath() == path_ || isInUse(file.filePath()); });
    return files;
}

void Shelf::moveOn() {
    path_ = folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".motion");
    lock_ = lockOn(pathToWrite());
    qsizetype count = 0;
    qint64 bytes = 0;
    for (const QFileInfo& old : earlier()) {
        bytes += old.size();
        if (++count > mostEarlierWorkKept || bytes > mostEarlierBytesKept)
            QFile::remove(old.filePath());
    }
}

bool Shelf::erase() {
    lock_.reset();
    // Each piece of work may also have left a lock and half-written copies, whose names start with its own.
    for (const QFileInfo& file : QDir(folder_.path()).entryInfoList({"*.motion*"}, QDir::Files)) {
        if (!isInUse(folder_.filePath(file.baseName() + ".motion")))
            QFile::remove(file.filePath());
    }
    return newestFirst().isEmpty();
}

QFileInfoList Shelf::newestFirst() const {
    return QDir(folder_.path()).entryInfoList({"*.motion"}, QDir::Files, QDir::Time);
}

} // namespace motionlab
