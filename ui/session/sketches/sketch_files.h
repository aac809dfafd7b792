#pragma once

#include "core/sim/export/export.h"
#include "core/sim/sketch_work.h"

#include <QString>

// A sketch as files for elsewhere.
namespace motionlab {

// ".pde" or ".js"
QString endingOf(Dialect dialect);
// All its tabs, in the order in which they run.
QString wholeCode(const sketch::Source& source);
// In the user's language.
Result<sketch::Source> sketchInUsersWords(const Activity& activity, Dialect dialect,
                                          bool keepsRandomNumbers = true);
// What a step with `code = sketch` shows in its rule's place.
QString listedSketch(const Activity& activity);

// The name's ending picks all of its code in one file, or a page that runs it with p5.js.
Result<QByteArray> codeBytes(const QString& name, const SketchWork& work);

} // namespace motionlab
