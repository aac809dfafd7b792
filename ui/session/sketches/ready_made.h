#pragma once

#include "core/sim/sketch_work.h"

#include <QString>

// The sketches that come with the program, in the user's language.
namespace motionlab {

// It already moves.
SketchWork newSketch(Dialect dialect);

std::vector<SketchWork> gallery();
// Whether it is one of those, with nothing changed.
bool isOnlyLookedAt(const SketchWork& work);

// The open task that a chapter ends with.
struct Project {
    std::string_view chapter;
    // The step that it starts from. An empty one is the main rule.
    std::string_view lesson;
    std::string_view step;

    [[nodiscard]] std::string origin() const { return "project:" + std::string(chapter); }
    [[nodiscard]] QString title() const;
    // As Markdown.
    [[nodiscard]] const std::string& brief() const;
    [[nodiscard]] SketchWork start(Dialect dialect) const;
};

std::span<const Project> projects();
// Null if the sketch is none's.
const Project* projectOf(const SketchWork& work);

} // namespace motionlab
