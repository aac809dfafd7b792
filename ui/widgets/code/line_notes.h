#pragma once

#include "ui/session/player/player.h"
#include "ui/widgets/code/relevance.h"

namespace motionlab {

// What the editor shows with one line of the text.
struct LineNote {
    // What it just produced, or what it declares is now.
    QString value;
    // The columns that a click on the value plots.
    std::vector<std::string> columns;
    // It holds a statement that did not run.
    bool skipped = false;
    // Stepping line by line has just run it.
    bool current = false;
    // The previous step of the lesson did not have it.
    bool added = false;
    bool breakpoint = false;
    // It drew the shape that is being pointed at.
    bool lit = false;
    // It is empty, and the task is to type something there.
    bool isGap = false;
    Relevance relevance = Relevance::Other;

    bool operator==(const LineNote&) const = default;
};

// Works out the notes. A line has a value only while the program that ran has that very line.
class LineNotes {
public:
    explicit LineNotes(const Player& player) : player_(player) {}

    // Call it when another step has been opened.
    void openStep();
    // One for each line of the activity's text.
    [[nodiscard]] std::vector<LineNote> take();
    // Tracing repeats a frame's work, so a heavy rule's notes are taken only every few frames.
    [[nodiscard]] bool areDue() const;

    // The index in the text of a line (from 1) of that program, if it is still there.
    [[nodiscard]] std::optional<int> lineInText(const rule::Program& program, int line) const;
    // The first line (from 1) at or after this one where a run can stop.
    [[nodiscard]] std::optional<int> stoppingLine(int line) const;

private:
    using Matches = std::vector<std::optional<int>>;

    void readText();
    [[nodiscard]] Matches matchesIn(const rule::Program& program) const;
    void noteDeclarations(std::vector<LineNote>& notes) const;
    void noteStatements(std::vector<LineNote>& notes, const rule::Program& program,
                        const std::vector<std::optional<rule::LineOutcome>>& outcomes) const;

    const Player& player_;
    // These two are by line of the step's own rule, from 0.
    std::vector<bool> addedInStep_;
    std::set<int> discussedInStep_;
    // These are by line of `text_`.
    std::optional<std::string> text_;
    std::vector<bool> added_;
    std::set<int> gaps_;
    std::vector<Relevance> relevance_;
    std::vector<std::string> assigned_;
    int takenAt_ = 0;
    int interval_ = 1;
};

} // namespace motionlab
