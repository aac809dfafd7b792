#pragma once

#include "core/sim/sketch_work.h"
#include "ui/session/storage/sketch_folder.h"

// The way between a sketch in the sketchbook and its plain files.
namespace motionlab {

// Of the files that its code names, so many bytes travel with it.
inline constexpr qint64 mostDataBytes = 4 << 20;

// It has the path, unless it cannot be written back: a script that stands inside a page.
SketchWork workOf(const SketchFolder& folder, const QString& path);
// As Processing does, it takes a .pde file that is named after its folder for all of that folder.
Result<SketchWork> readSketch(const QString& path);
// Only the code, as it is there now.
Result<sketch::Source> sourceAt(const QString& path);
// Those files that differ from `before`. Each keeps its encoding and its line ends.
std::optional<Problem> writeBack(const SketchWork& work, const sketch::Source& before);
// Whether a file that is added would be found there again.
bool takesNewFiles(const SketchWork& work);

// Gives a file by the name that the code uses.
using DataFiles = std::function<Result<File>(const QString& name)>;
// From its folder, or else from what it carries.
DataFiles filesOf(const SketchWork& work);

} // namespace motionlab
