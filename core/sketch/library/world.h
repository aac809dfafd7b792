#pragma once

#include "core/drawing/platform.h"
#include "core/math/vec.h"
#include "core/sketch/library/randomness.h"
#include "core/vm/interpreter.h"

#include <deque>
#include <set>

namespace motionlab::sketch::library {

using vm::Value;

// Where a shape's numbers are measured from.
enum class Anchor : std::uint8_t { Corner, Corners, Radius, Centre };
enum class ColourSpace : std::uint8_t { Rgb, Hsb, Hsl };
enum class Baseline : std::uint8_t { Alphabetic, Top, Middle, Bottom };

// What push() keeps.
struct Style {
    drawing::Paint paint;
    bool fills = true;
    bool strokes = true;
    // p5's text is black, and has no outline, until these are.
    bool fillIsSet = false;
    bool strokeIsSet = false;
    drawing::Colour tint = drawing::white;
    // While erasing: how strongly a fill and an outline do.
    std::optional<std::array<drawing::Colour, 2>> eraser;
    Anchor rectMode = Anchor::Corner;
    Anchor ellipseMode = Anchor::Centre;
    Anchor imageMode = Anchor::Corner;
    Anchor shapeMode = Anchor::Corner;
    ColourSpace colourSpace = ColourSpace::Rgb;
    // Processing's; p5 has one for each space, which push() does not keep.
    std::array<float, 4> colourRange{255, 255, 255, 255};
    drawing::Font font{"sans-serif"};
    std::optional<double> leading;
    // The share of a text's width that lies to the left of its x.
    double alignment = 0;
    Baseline baseline = Baseline::Alphabetic;
    bool wrapsLetters = false;

    bool operator==(const Style&) const = default;
};

// Between beginShape() and endShape().
struct Outline {
    struct Vertex {
        drawing::PathStep step;
        // Whether it steers a spline.
        bool curved = false;
        drawing::Colour fill = 0;
        drawing::Colour stroke = 0;
    };

    int kind = 0;
    // The first is the outer one.
    std::vector<std::vector<Vertex>> contours{1};
    bool inContour = false;
};

// The canvas, an image or a graphics buffer.
struct Surface {
    drawing::Drawing drawing;
    // Of the commands, roughly in bytes.
    std::size_t bulk = 0;
    std::optional<drawing::Command> clip;
    // Processing's canvas and RGB images have no alpha.
    bool opaque = false;
    // A PImage that is no PGraphics. Its `pixels`, if the sketch uses those, are the image itself.
    bool isPlain = false;
    // Whether they may have changed since it was last drawn.
    bool stale = false;

    Style style;
    drawing::Matrix matrix;
    std::vector<Style> styles;
    std::vector<drawing::Matrix> matrices;
    std::array<std::array<double, 4>, 3> colourRanges{
        {{255, 255, 255, 255}, {360, 100, 100, 1}, {360, 100, 100, 1}}};
    double tightness = 0;
    int bezierOrder = 3;
    Outline outline;
};

// All of a running sketch that is not in its slots or its heap.
struct World {
    Dialect dialect = Dialect::P5;
    // Whether it is written for p5.js 2.
    bool modern = false;
    std::shared_ptr<drawing::Platform> platform;
    // False if nobody will look at what is drawn, the sketch included.
    bool keepsPictures = true;
    bool usesPixels = false;

    // The first is the canvas. Each other lives as long as its object, which `owners` does not keep alive.
    std::deque<Surface> surfaces{1};
    std::vector<Value> owners{vm::undefined};

    Randomness randomness{1};
    bool inDegrees = false;
    bool loops = true;
    bool redraws = true;
    bool exited = false;
    double targetRate = 60;
    double millis = 0;
    // When millis() was 0: milliseconds since 1970 by the local clock, as if that were UTC.
    double clock = 0;
    // Takes the place of what size() asks for.
    std::optional<Vec2> forcedSize;
    std::set<int> keysDown;
    // The families that loadFont() has given.
    std::set<std::string> loadedFonts;

    // These three are of this frame only.
    bool coveredCanvas = false;
    std::string printed;
    std::vector<Problem> notes;
    // The lines that have had their note.
    std::set<int> noted;

    [[nodiscard]] bool isJava() const { return dialect == Dialect::Processing; }
};

// Lends the world to native functions, for one run.
class WorldHost : public vm::Host {
public:
    WorldHost(World& lent, const std::vector<Message>& stops) : world(lent), messages(stops) {}

    std::span<Value> weakReferences() override { return world.owners; }
    void collected() override {
        for (std::size_t i = 0; i < world.owners.size(); ++i)
            if (world.owners[i] == vm::null && world.surfaces[i].drawing.width > 0)
                world.surfaces[i] = {};
    }

    World& world;
    // What the instructions that only stop the run have to say.
    const std::vector<Message>& messages;
    // Java's classes by name, for the library's own.
    const std::map<std::string, int, std::less<>>* classes = nullptr;
    int vectorClass = 0;
    // Of p5's two kinds of vector, once they have been looked up.
    std::array<int, 2> vectorShapes{};
};

} // namespace motionlab::sketch::library
