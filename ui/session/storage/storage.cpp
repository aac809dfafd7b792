#include "ui/session/storage/storage.h"

#include "ui/session/text/decoding.h"
#include "ui/session/text/language.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QLocale>

#include <array>
#include <cerrno>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace motionlab {
namespace {

struct Storage {
    Q_DECLARE_TR_FUNCTIONS(Storage)
};

} // namespace

Result<File> readFile(const QString& path, qint64 mostBytes) {
    const auto refusal = [&](const QString& text) { return problemFromText(text, {}, path); };
    QFile file(path);
    if (path == u"-") {
#ifdef Q_OS_WIN
        _setmode(_fileno(stdin), _O_BINARY);
#endif
    } else if (QFileInfo(path).isDir()) {
        return refusal(Storage::tr("This is a folder, not a file."));
    } else if (!file.exists()) {
        return refusal(Storage::tr("There is no such file."));
    }
    const auto unreadable = [&] {
        return refusal(Storage::tr("The file cannot be read: %1").arg(file.errorString()));
    };
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return unreadable();

    // A pipe or a device has no size, and may never end.
    QByteArray bytes;
    std::array<char, 1 << 16> block{};
    const qint64 size = file.size();
    bytes.reserve(size <= mostBytes ? static_cast<qsizetype>(size) : 0);
    while (std::max<qint64>(size, bytes.size()) <= mostBytes) {
        const qint64 count = file.read(block.data(), block.size());
        if (count < 0)
            return unreadable();
        if (count == 0)
            return File{path, bytes};
        bytes.append(block.data(), static_cast<qsizetype>(count));
    }
    return tooLarge(path, mostBytes);
}

Result<QString> textOf(const Result<File>& file, const QString& path) {
    const Result<QString> text = file ? decodeText(file->bytes) : file.problem();
    return text ? text : inFile(text.problem(), path);
}

Result<QString> readText(const QString& path, qint64 mostBytes) {
    return textOf(readFile(path, mostBytes), path);
}

Problem tooLarge(const QString& name, qint64 mostBytes) {
    return problemFromText(Storage::tr("The file is too large. The limit is %1.")
                               .arg(QLocale::c().formattedDataSize(mostBytes, 0)),
                           {}, name);
}

Result<QStringList> filesIn(const QString& folder, bool deep,
                            const std::function<bool(const QString&)>& wanted, int most) {
    const QDir root(folder);
    if (!QFileInfo(folder).isDir() || !root.isReadable())
        return problemFromText(Storage::tr("This is not a folder that can be read."), {}, folder);
    QStringList files;
    for (QDirIterator walk(folder, QDir::Files,
                           deep ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags);
         walk.hasNext();) {
        if (const QString path = walk.next(); wanted(path))
            files += deep ? root.relativeFilePath(walk.fileInfo().absoluteFilePath()) : walk.fileName();
        if (files.size() > most)
            return problemFromText(
                Storage::tr("This folder holds more than %L1 files, which is the limit.").arg(most), {},
                folder);
    }
    return files;
}

FileWriter::FileWriter(const QString& path) : file_(path) {
    const QFileInfo target(path);
    errno = 0;
    if (target.isDir())
        failure_ = Storage::tr("This is a folder, not a file.");
    // Renaming over a device or a pipe would replace it instead of writing to it.
    else if (target.exists() && !target.isFile())
        failure_ = Storage::tr("This is a device or a pipe, not a file.");
    else if (!file_.open(QIODevice::WriteOnly))
        noteFailure();
}

void FileWriter::write(const QByteArray& bytes) {
    if (failure_.isEmpty() && file_.write(bytes) != bytes.size())
        noteFailure();
}

std::optional<Problem> FileWriter::commit() {
    if (failure_.isEmpty() && !(file_.flush() && file_.commit()))
        noteFailure();
    return failure_.isEmpty() ? std::nullopt : std::optional(problemFromText(failure_, {}, file_.fileName()));
}

// Qt's own words are often only "Unknown error".
void FileWriter::noteFailure() {
    switch (errno) {
#ifdef EDQUOT
    case EDQUOT:
#endif
    case EFBIG:
    case ENOSPC: failure_ = Storage::tr("The disk is full, or this account has used up its space."); break;
    case EACCES:
    case EPERM:
    case EROFS: failure_ = Storage::tr("This account is not allowed to write there."); break;
    case ENOENT:
    case ENOTDIR: failure_ = Storage::tr("The folder to write in is missing."); break;
    default:
        failure_ = Storage::tr("The file cannot be written: %1")
                       .arg(errno == 0 ? file_.errorString() : qt_error_string(errno));
    }
}

std::optional<Problem> writeFile(const QString& path, const Result<QByteArray>& bytes) {
    if (!bytes)
        return inFile(bytes.problem(), path);
    FileWriter file(path);
    file.write(*bytes);
    return file.commit();
}

} // namespace motionlab
