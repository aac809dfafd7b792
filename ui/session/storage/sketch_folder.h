#pragma once

#include "core/sketch/program.h"
#include "ui/session/storage/storage.h"

namespace motionlab {

// Whether the path is a .pde or .js file, or a folder of them that is no lesson.
bool namesSketch(const QString& path);

// A sketch as it lies on the disk.
struct SketchFolder {
    // A file alone, or of a folder: all its .pde files, or the scripts that its index.html names, or else all
    // its .js files.
    static Result<SketchFolder> read(const QString& path);

    // One that the code names. Nothing outside the folder can be reached, by a link or otherwise.
    [[nodiscard]] Result<File> file(const QString& name) const;

    QString folder;
    sketch::Source source;
};

} // namespace motionlab
