#pragma once

#include "core/sketch/generate/unit.h"
#include "core/sketch/library/native.h"
#include "core/sketch/machine.h"
#include "core/sketch/parse/limits.h"

namespace motionlab::sketch {

using vm::Value;

class Tracer;

struct State {
    SharedProgram program;
    std::vector<Setting> settings;
    // Those of the settings that have turned out to be for a slider.
    std::set<std::string> slidersSet;
    std::vector<Value> slots;
    vm::Heap heap{(limits::memory << 20) / sizeof(Value)};
    vm::Shapes shapes;
    library::World world;
    // The limit for a frame, and what the last one used.
    std::int64_t work = 0;
    std::int64_t workDone = 0;
    bool started = false;
    int frame = 0;
    // Of the last frame.
    Input input;
    // Where the button went down, which tells a click from a drag.
    Vec2 pressedAt;
    // By millis(), the last click that was not the second of two.
    double clickedAt = -vm::infinity;
    std::vector<std::uint8_t> ranLines;
    std::optional<Problem> problem;
    // Only in a copy that is made for one traced frame.
    Tracer* tracer = nullptr;
};

// The machine at work on a state, for the top level or for one frame. Its functions throw vm::Fault.
class Running : public library::WorldHost {
public:
    explicit Running(State& whole);

    [[nodiscard]] bool has(std::string_view entrance) const;
    // Calls it, if the sketch has it.
    Value enter(std::string_view entrance, std::span<const Value> arguments = {});
    Value errorOf(const vm::Fault& fault) override;
    bool perform(const vm::Instruction& note) override;

    State& state;
    const Unit& unit;
    vm::Interpreter vm;
};

// events.cpp: sets what the sketch sees of the input, and calls its functions for what has changed.
void handleInput(Running& run, const Input& input);

// failures.cpp: the words for a fault, at the user's line.
Problem explain(Running& run, const vm::Fault& fault);

} // namespace motionlab::sketch
