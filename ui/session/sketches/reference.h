#pragma once

#include "core/sketch/program.h"

#include <QStringList>

// What the names of Processing and p5.js mean. The files in resources/sketches/reference hold it.
namespace motionlab {

struct ReferenceEntry {
    // One that follows a dot begins with the dot.
    QStringList names;
    QString usage;
    // In the user's language.
    QString meaning;
    // The lines that are shown, and a whole sketch that runs them.
    QString example;
    sketch::Source sketch;
};

const std::vector<ReferenceEntry>& reference(Dialect dialect);
const ReferenceEntry* lookUp(const QString& name, Dialect dialect);

// All that the library has, those of the reference first.
const QStringList& libraryNames(Dialect dialect, bool afterDot);

} // namespace motionlab
