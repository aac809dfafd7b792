#pragma once

#include "core/drawing/platform.h"
#include "core/sketch/input.h"
#include "core/sketch/program.h"

namespace motionlab::sketch {

// A top-level name, or one component of it such as "pos.x". A boolean is 1 or 0.
struct Setting {
    std::string name;
    double value = 0;
};

struct Setup {
    std::shared_ptr<drawing::Platform> platform;
    // As randomSeed() and noiseSeed() before anything runs.
    std::int64_t seed = 1;
    // These take the place of their declarations' values, and are set again after setup().
    std::vector<Setting> settings;
    // The date and time at frame 0: milliseconds since 1970 by the local clock, as if that were UTC.
    double clock = 0;
    // Without, the canvas stays empty unless the sketch reads it.
    bool keepsPictures = true;
    // A share of the limit on a frame's work, for a caller that cannot wait for all of it.
    double workShare = 1;
};

// What a top-level name holds, as far as a table can show it.
struct Reading {
    enum class Kind : std::uint8_t { Nothing, Number, Vector, Other };

    Kind kind = Kind::Nothing;
    // For a boolean 1 or 0, and for a list its length. A float is the shortest decimal that stands for it.
    double x = 0;
    double y = 0;
};

struct State;

// A sketch with its state. It is a value: a copy is an exact snapshot, canvas and random numbers included.
// After a problem it is part of the way through a frame, and runs no further: keep a copy to go back to.
class Machine {
public:
    // Nothing has run yet.
    Machine(SharedProgram program, const Setup& setup);
    Machine(const Machine& other);
    Machine(Machine&& other) noexcept;
    Machine& operator=(Machine other) noexcept;
    ~Machine();

    // Runs the top level and setup().
    std::optional<Problem> start();
    // The frame's events, and then draw() unless the sketch has stopped looping.
    std::optional<Problem> step(const Input& input);

    // Paints what has been drawn onto the canvas's pixels, which look the same for it.
    void flatten();

    [[nodiscard]] const SharedProgram& program() const;
    [[nodiscard]] int frame() const;
    // Frames a second, as the sketch has asked.
    [[nodiscard]] double frameRate() const;
    [[nodiscard]] const drawing::Drawing& canvas() const;
    [[nodiscard]] std::vector<std::string> names() const;
    // One for each of names().
    [[nodiscard]] std::vector<Reading> read() const;
    // What a Setting can name, now that it is known what each name holds.
    [[nodiscard]] std::vector<std::string> settable() const;
    // These three tell of the last start() or step(). Lines count through all the files.
    [[nodiscard]] const std::string& printed() const;
    [[nodiscard]] std::vector<Problem> notes() const;
    [[nodiscard]] bool ranLine(int line) const;
    // The memory that a copy takes, apart from pixels that it shares.
    [[nodiscard]] std::size_t bytes() const;

private:
    std::unique_ptr<State> state_;
};

} // namespace motionlab::sketch
