#pragma once

#include "core/lesson/lesson.h"
#include "core/sketch/editing/literals.h"
#include "core/sketch/program.h"

namespace motionlab {

// A number or a colour of the code that has a slider.
struct Pin {
    int file = 0;
    sketch::LiteralPlace place;
    SliderRange range;
};

// A vector that is drawn on the stage.
struct VectorArrow {
    std::string path;
    double scale = 1;
};

// One of the user's sketches, with what they chose to see of it. Its run is not kept.
struct SketchWork {
    static constexpr std::size_t mostFiles = 500;
    static constexpr std::size_t mostPins = 12;
    static constexpr std::size_t mostArrows = 12;

    int id = 0;
    std::string title;
    sketch::Source source;
    // The images and other files that it has loaded, so that it runs on any computer.
    std::map<std::string, std::string, std::less<>> data;
    // The file or folder that it is kept in step with, if any.
    std::string path;
    // What it was made from, such as "gallery:rope" or "project:motion".
    std::string origin;
    // The "lesson/step" of the exercise that it answers, or of the step that it is the stage of.
    std::string task;
    std::vector<Pin> pins;
    std::vector<VectorArrow> arrows;
    Plot plot;
    // Someone else's, which is only being looked at. It is never saved.
    bool isGuest = false;
};

struct Sketchbook {
    // The newest is last.
    std::vector<SketchWork> sketches;
    // Whether the window shows this and not a lesson, and then which sketch, or 0 for all of them.
    bool isOpen = false;
    int current = 0;

    [[nodiscard]] const SketchWork* find(int id) const {
        const auto found = std::ranges::find(sketches, id, &SketchWork::id);
        return found == sketches.end() ? nullptr : &*found;
    }
};

} // namespace motionlab
