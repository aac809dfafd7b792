#pragma once

#include "core/math/line.h"

#include <QUndoStack>

#include <functional>

namespace motionlab {

// Edits that carry the same one undo together, as the moves of a drag do.
enum class EditGroup : int { None = 0 };

// What one step's lines have been. It keeps differences, so a long history of many lines stays small.
class LineHistory {
public:
    static constexpr int mostSteps = 500;

    explicit LineHistory(SharedLines lines);

    [[nodiscard]] const SharedLines& lines() const { return lines_; }
    [[nodiscard]] bool canUndo() const { return stack_.canUndo(); }
    [[nodiscard]] bool canRedo() const { return stack_.canRedo(); }

    void record(SharedLines lines, EditGroup group = EditGroup::None);
    // A change to something other than the lines, which has been made already.
    void record(std::function<void()> undo, std::function<void()> redo);
    void undo();
    void redo();

private:
    class Command;

    SharedLines lines_;
    // The lines before the latest command, and the group that may still add to it.
    SharedLines groupStart_;
    EditGroup group_ = EditGroup::None;
    QUndoStack stack_;
};

} // namespace motionlab
