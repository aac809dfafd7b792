#pragma once

#include "ui/session/files/json_fields.h"
#include "ui/session/storage/storage.h"

// What saved work and plans have in common as files.
namespace motionlab {

inline constexpr qint64 largestSavedFile = qint64{256} << 20;
// Keys and values in all. Each takes far more room in memory than in the file.
inline constexpr qsizetype mostSavedItems = 5'000'000;

struct Format {
    const char* name;
    // The newest that is read.
    int version;
};

inline constexpr Format workFormat{"motionlab", 3};
inline constexpr Format planFormat{"motionlab-plan", 3};

QJsonObject emptyDocument(const Format& format);
bool isOf(const Format& format, const QJsonObject& document);

// Refuses a file that is cut off, of none of these formats, or from a newer release.
Result<QJsonObject> parseDocument(const File& file, std::initializer_list<Format> formats, Damage& damage);
// Never more than parseDocument() takes.
Result<QByteArray> documentBytes(const QJsonObject& document);

} // namespace motionlab
