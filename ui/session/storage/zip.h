#pragma once

#include "ui/session/storage/storage.h"

#include <QDateTime>

#include <vector>

namespace motionlab {

// Both as it is, and unpacked.
inline constexpr qint64 largestZip = qint64{256} << 20;

struct ZipEntry {
    // With its folders.
    QString name;
    QDateTime modified;
    Result<File> file;
};

bool namesZip(const QString& path);
// Without folders and hidden files. An entry that is damaged, locked or too large does not stop the others.
Result<std::vector<ZipEntry>> unzipped(const File& zip, qint64 largestEntry, int mostEntries);
Result<QByteArray> zipped(const std::vector<File>& files);

} // namespace motionlab
