#pragma once

#include "ui/session/storage/storage.h"

#include <QDateTime>
#include <QJsonObject>

// Finding the files that a class handed in.
namespace motionlab {

struct ClassFile {
    // Below the folder or ZIP that it was found in.
    QString name;
    QDateTime modified;
    std::function<Result<File>()> read;
};

// With folders and ZIPs opened. One that cannot be opened is a file that cannot be read.
Result<std::vector<ClassFile>> classFilesIn(const QStringList& paths);
// Whether they are for a class's sheet, and not to be opened as the user's own.
bool areClassFiles(const QStringList& paths);
// The homework that most of the first few carry. Empty if none does.
QJsonObject homeworkIn(const std::vector<ClassFile>& files);

} // namespace motionlab
