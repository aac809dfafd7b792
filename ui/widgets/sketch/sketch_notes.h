#pragma once

#include "ui/session/sketches/sketch_player.h"
#include "ui/widgets/code/line_notes.h"

namespace motionlab {

// Between the rows of the file that is being edited, from 0, and the lines of the program that is on show.
class LineMap {
public:
    LineMap() = default;
    explicit LineMap(const SketchPlayer& player);

    // 0 if the program lacks that row.
    [[nodiscard]] int lineOf(int row) const { return row >= 0 && row < std::ssize(lines_) ? lines_[row] : 0; }
    [[nodiscard]] std::optional<int> rowOf(int line) const;

private:
    std::vector<int> lines_;
};

// Which of the sketch's files has that name, or has that line of the program on show.
std::optional<int> fileCalled(const SketchPlayer& player, const std::string& name);
std::optional<int> fileWithLine(const SketchPlayer& player, int line);

// One for each row: what it gave in the present frame, or what it declares is now.
std::vector<LineNote> sketchNotes(SketchPlayer& player, const LineMap& map);

} // namespace motionlab
