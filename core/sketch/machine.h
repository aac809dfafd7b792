#pragma once

#include "core/drawing/platform.h"
#include "core/sketch/input.h"
#include "core/sketch/program.h"

#include <map>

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
    // Takes the place of the size that the sketch asks for.
    std::optional<Vec2> size;
};

// What a top-level name holds, as far as a table can show it.
struct Reading {
    enum class Kind : std::uint8_t { Nothing, Number, Vector, Other };

    Kind kind = Kind::Nothing;
    // For a boolean 1 or 0, and for a list its length. A float is the shortest decimal that stands for it.
    double x = 0;
    double y = 0;
};

// A top-level name's value, or something inside one.
struct Part {
    enum class Kind : std::uint8_t { Nothing, Number, Vector, Other, List, Object };

    Kind kind = Kind::Nothing;
    // What stands for it, unless its numbers do.
    std::string words;
    // A number, a list's length or 1 for true is x.
    Vec2 numbers;
    // As it follows its owner in a path such as "balls[2].pos.x".
    std::string name;
    // How many parts it has.
    int size = 0;

    [[nodiscard]] std::string text() const;
};

// From createSlider() or createButton(). Input::Control operates it.
struct PageControl {
    int index = 0;
    bool isSlider = false;
    std::string label;
    double low = 0;
    double high = 0;
    double step = 0;
    double value = 0;
};

// One statement or condition as it ran.
struct TraceStep {
    int line = 0;
    // With its values filled in: "y = 195 + 12 → 207".
    std::string working;
    std::string result;
};

struct FrameTrace {
    static constexpr int mostSteps = 5000;

    std::vector<TraceStep> steps;
    // For each line that has a statement of a function, or ran: what it gave last, or nothing if it did not
    // run.
    std::map<int, std::optional<std::string>> lines;
};

// Whether a run stopped only because it had used up its share of work.
bool ranOutOfWork(const Problem& problem);

struct State;
class Tracer;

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
    // Drops the garbage, and what the last frame has told.
    void compact();
    void setWorkShare(double share);
    // For a caller that keeps the canvas's pixels in another form, and puts them back before it runs on.
    void setPixels(std::shared_ptr<const drawing::Bitmap> pixels);

    // What step() would do, or start() if nothing has run yet. The program must be watched.
    [[nodiscard]] FrameTrace trace(const Input& input) const;
    // Just after that many of the trace's steps. It runs no further.
    [[nodiscard]] Machine partway(const Input& input, int steps) const;
    // This run, going on as another version of the sketch. Both starts have run setup(), and whatever is the
    // same in them keeps its present value. Both programs must be watched.
    [[nodiscard]] std::optional<Machine> carriedOn(const Machine& start, Machine otherStart) const;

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
    [[nodiscard]] std::optional<Part> part(std::string_view path) const;
    // What is inside it. An empty path gives the top-level names.
    [[nodiscard]] std::vector<Part> parts(std::string_view path, int most) const;
    [[nodiscard]] std::vector<PageControl> controls() const;
    // Whether only an event can change anything.
    [[nodiscard]] bool isStill() const;

    // These tell of the last start() or step(). Lines count through all the files.
    [[nodiscard]] const Input& input() const;
    [[nodiscard]] std::int64_t workDone() const;
    // Whether a background hid all that was drawn before.
    [[nodiscard]] bool coveredCanvas() const;
    [[nodiscard]] const std::string& printed() const;
    [[nodiscard]] std::vector<Problem> notes() const;
    [[nodiscard]] bool ranLine(int line) const;
    // The memory that a copy takes, apart from pixels that it shares.
    [[nodiscard]] std::size_t bytes() const;
    // Of its canvas and images, without those that it shares with `other`.
    [[nodiscard]] std::size_t pixelBytes(const Machine* other) const;

private:
    Machine traced(const Input& input, Tracer& tracer) const;

    std::unique_ptr<State> state_;
};

} // namespace motionlab::sketch
