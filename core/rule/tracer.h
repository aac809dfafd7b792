#pragma once

#include "core/rule/code.h"
#include "core/rule/machine.h"

#include <array>

namespace motionlab::rule {

// Watches a frame run, and writes out its steps with their numbers filled in.
class Tracer {
public:
    // With `stopAfter`, it only counts steps, and ends the run after that many.
    explicit Tracer(const Code& code, std::optional<int> stopAfter = std::nullopt);

    void capture(int index, const Cell* value);
    // False if the run should stop here.
    bool note(int index, const Cell* slots);
    FrameTrace finish(std::optional<Problem> problem);

private:
    struct Captured {
        const Token* last = nullptr;
        Value value;
    };
    struct Tally {
        int timesRun = 0;
        std::int64_t lastStep = 0;
        std::array<Cell, 3> result{};
    };

    [[nodiscard]] bool writing() const { return !stopAfter_ && steps_ < limits::traceSteps; }
    Captured& capturedAt(const Token* token);
    std::string filledIn(const Span& span);
    std::string working(const Note& note, const std::string& result);

    const Code& code_;
    std::optional<int> stopAfter_;
    std::int64_t steps_ = 0;
    // By the first token of the name or field.
    std::vector<Captured> captured_;
    // By note.
    std::vector<Tally> tallies_;
    FrameTrace trace_;
};

} // namespace motionlab::rule
