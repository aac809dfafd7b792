#pragma once

#include "core/sketch/holdings.h"

namespace motionlab::sketch {

// Follows the notes of a program that was compiled to be watched, through one frame.
class Tracer {
public:
    // With `lastStep`, it ends the frame after so many steps, and works nothing out.
    explicit Tracer(int lastStep = -1) : lastStep_(lastStep) {}
    void take(const State& state, Noted event, const Node& node, Value value);
    FrameTrace finish(const Program& program);

private:
    struct Seen {
        const Node* node = nullptr;
        Part part;
    };
    // One run of a statement or a condition.
    struct Told {
        const Node* node = nullptr;
        std::vector<Seen> seen;
        // Those of a call that had to be worked out.
        std::vector<Seen> arguments;
        std::optional<Part> result;
        // It has called a function of the sketch's, and so has had its step.
        bool announced = false;

        [[nodiscard]] const Seen* shownAt(const Token* first, const Token* last) const;
        [[nodiscard]] std::string filledIn(const Span& span) const;
        [[nodiscard]] std::string working() const;
        [[nodiscard]] std::string outcome() const;
    };

    void addStep(const Told& told);
    void end(const Node& node);

    int lastStep_;
    int stepsRun_ = 0;
    // Those past `depth_` are kept only for their room.
    std::vector<Told> open_;
    std::size_t depth_ = 0;
    std::vector<TraceStep> steps_;
    // By line.
    std::vector<Told> latest_;
};

} // namespace motionlab::sketch
