#pragma once

#include "core/lesson/sections.h"
#include "core/math/line.h"
#include "core/rule/value.h"

namespace motionlab {

// One thing that a learner might do, written down. docs/writing-lessons.md lists them.
struct Gesture {
    enum class Kind : std::uint8_t {
        Run,
        Set,
        Drag,
        Press,
        Move,
        Release,
        Keys,
        Line,
        Switch,
        Button,
        Replace,
        Rule,
        Reset
    };

    Kind kind = Kind::Run;
    // The name, handle, switch, button or file that it acts on, or the text to replace.
    std::string subject;
    std::string replacement;
    rule::Value value;
    // Frames to run, or the number of a line.
    int count = 0;
    rule::Input keys;
    motionlab::Line line;
    int sourceLine = 0;
};

using Script = std::vector<Gesture>;

Result<Script> parseScript(const std::vector<Entry>& entries);

// "640 480"
std::optional<std::vector<double>> parseNumbers(std::string_view text);
// "30", "true", "(2, 1)" or "vec(2, 1)"
std::optional<rule::Value> parseValue(std::string_view text);
// "left up"
Result<rule::Input> parseKeys(std::string_view text, int line);
// "x1 y1 x2 y2 [kind] [name]"
Result<Line> parseLine(std::string_view text, int line);

} // namespace motionlab
