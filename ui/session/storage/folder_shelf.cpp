#include "ui/session/storage/folder_shelf.h"

#include <QStandardPaths>
#include <QUuid>

namespace motionlab {
namespace {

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

QString FolderShelf::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave";
}

FolderShelf::FolderShelf(const QString& folder) : folder_(folder) {
    for (const QFileInfo& file : newestFirst()) {
        path_ = file.filePath();
        lock_ = lockOn(path_);
        if (lock_)
            return;
    }
    moveOn();
}

std::optional<Problem> FolderShelf::write(const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path_).path());
    return writeFile(path_, bytes);
}

std::optional<Result<File>> FolderShelf::latest(qint64 mostBytes) const {
    const QString path = QFileInfo::exists(path_) ? path_ : newestFirst().value(0).filePath();
    return path.isEmpty() ? std::nullopt : std::optional(readFile(path, mostBytes));
}

std::vector<Shelf::Earlier> FolderShelf::earlier() const {
    std::vector<Earlier> all;
    for (const QFileInfo& file : earlierFiles())
        all.push_back(
            {file.lastModified(), [path = file.filePath()](qint64 most) { return readFile(path, most); }});
    return all;
}

QFileInfoList FolderShelf::earlierFiles() const {
    QFileInfoList files = newestFirst();
    files.removeIf(
        [this](const QFileInfo& file) { return file.filePath() == path_ || isInUse(file.filePath()); });
    return files;
}

void FolderShelf::moveOn() {
    path_ = folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".motion");
    folder_.mkpath(".");
    lock_ = lockOn(path_);
    qsizetype count = 0;
    qint64 bytes = 0;
    for (const QFileInfo& old : earlierFiles()) {
        bytes += old.size();
        if (++count > mostEarlierWork || bytes > mostEarlierBytesKept)
            QFile::remove(old.filePath());
    }
}

bool FolderShelf::erase() {
    lock_.reset();
    // Each piece of work may also have left a lock and half-written copies, whose names start with its own.
    for (const QFileInfo& file : QDir(folder_.path()).entryInfoList({"*.motion*"}, QDir::Files)) {
        if (!isInUse(folder_.filePath(file.baseName() + ".motion")))
            QFile::remove(file.filePath());
    }
    return newestFirst().isEmpty();
}

QFileInfoList FolderShelf::newestFirst() const {
    return QDir(folder_.path()).entryInfoList({"*.motion"}, QDir::Files, QDir::Time);
}

} // namespace motionlab
