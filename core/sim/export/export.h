#pragma once

#include "core/sim/activity.h"
#include "core/sketch/program.h"

#include <functional>

namespace motionlab {

struct ExportOptions {
    Dialect dialect = Dialect::P5;
    // With the lesson's own generator, and its seed. Otherwise random() is the sketch's, and every run
    // differs.
    bool keepsRandomNumbers = true;
    // For the comments, and the words on the stage.
    std::string language = "en";
    std::function<std::string(const Message&)> translate = &Message::english;
};

// The step's rule, as it now stands, as a sketch that starts as the step does, moves the same and draws its
// bodies. What the sketch's language lacks comes in a second file.
Result<sketch::Source> sketchOf(const Activity& activity, const ExportOptions& options);

} // namespace motionlab
