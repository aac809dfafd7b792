#pragma once

#include "ui/session/files/saved_work.h"
#include "ui/session/text/language.h"

// What follows the # of an address, as docs/links.md describes it.
namespace motionlab {

// In characters. Safari refuses an address that is much longer.
inline constexpr qsizetype longestLink = 60'000;
inline constexpr qsizetype largestUnpackedLink = qsizetype{8} << 20;

struct Link {
    std::optional<Language> language;
    // A place. The step is a number or an id, or empty.
    QString lesson;
    QString step;
    // Or the sketchbook, at one of the user's own sketches or, with 0, at all of them.
    std::optional<int> sketch;
    // Or saved work or a plan.
    QJsonObject document;
};

QString placeLink(const Lesson& lesson, int step);
Result<QString> packedLink(const QJsonObject& document);
// Only its place, if it is a step of the course as the course gives it.
Result<QString> stepLink(StepState state);
Result<QString> sketchLink(SketchWork work);
// Runs are left out unless one holds a throw, a drag or a ghost, and there is room.
Result<QString> workLink(const Workspace& work);

// Whatever the site's address had after a # gives way.
QString addressOf(const QString& site, const QString& link);
Result<Link> readLink(const QString& address, Damage& damage);

} // namespace motionlab
