#pragma once

#include "core/sim/sketch_work.h"
#include "ui/session/files/json_fields.h"

// The sketches' part of saved work.
namespace motionlab {

// It adds nothing for an empty sketchbook, so that the releases from before sketches still open the file.
void addSketchesJson(QJsonObject& work, const Sketchbook& book);
Sketchbook sketchesFromJson(JsonFields& work);

// Where the sketches' own files are, by id. Only the autosave has this: such a path tells of the user, and
// one from another computer must never be read or written.
QJsonObject sketchPathsJson(const Sketchbook& book);
void restoreSketchPaths(Sketchbook& book, const QJsonObject& paths);

} // namespace motionlab
