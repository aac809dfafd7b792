#include "ui/widgets/lines/line_history.h"

#include "ui/session/lines/line_patch.h"

namespace motionlab {

namespace {

class OtherChange : public QUndoCommand {
public:
    OtherChange(std::function<void()> undo, std::function<void()> redo)
        : undo_(std::move(undo)), redo_(std::move(redo)) {}

    void undo() override { undo_(); }
    void redo() override {
        if (std::exchange(isRecorded_, true))
            redo_();
    }

private:
    std::function<void()> undo_;
    std::function<void()> redo_;
    bool isRecorded_ = false;
};

} // namespace

class LineHistory::Command : public QUndoCommand {
public:
    Command(SharedLines& lines, LinePatch patch, bool continues)
        : lines_(lines), patch_(std::move(patch)), continues_(continues) {}

    [[nodiscard]] int id() const override { return 1; }

    void undo() override {
        lines_ = std::make_shared<const Lines>(patch_.reverted(*lines_));
        done_ = false;
    }

    void redo() override {
        if (!std::exchange(done_, true))
            lines_ = std::make_shared<const Lines>(patch_.applied(*lines_));
    }

    bool mergeWith(const QUndoCommand* next) override {
        const auto* later = static_cast<const Command*>(next);
        if (!later->continues_)
            return false;
        patch_ = later->patch_;
        setObsolete(patch_.isEmpty());
        return true;
    }

private:
    SharedLines& lines_;
    LinePatch patch_;
    bool continues_;
    bool done_ = true;
};

LineHistory::LineHistory(SharedLines lines) : lines_(std::move(lines)) {
    stack_.setUndoLimit(mostSteps);
}

void LineHistory::record(SharedLines lines, EditGroup group) {
    const bool continues = group != EditGroup::None && group == group_;
    if (!continues)
        groupStart_ = lines_;
    lines_ = std::move(lines);
    LinePatch patch = LinePatch::between(*groupStart_, *lines_);
    // A drag that is back where it began leaves no command to add to.
    group_ = patch.isEmpty() ? EditGroup::None : group;
    if (continues || !patch.isEmpty())
        stack_.push(new Command(lines_, std::move(patch), continues));
    if (group_ == EditGroup::None)
        groupStart_.reset();
}

void LineHistory::record(std::function<void()> undo, std::function<void()> redo) {
    group_ = EditGroup::None;
    stack_.push(new OtherChange(std::move(undo), std::move(redo)));
}

void LineHistory::undo() {
    group_ = EditGroup::None;
    stack_.undo();
}

void LineHistory::redo() {
    group_ = EditGroup::None;
    stack_.redo();
}

} // namespace motionlab
