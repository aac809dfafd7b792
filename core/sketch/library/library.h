#pragma once

#include "core/vm/code.h"

#include <span>

// What the compilers know of the libraries of Processing and p5.js. Part of each is native functions, and
// part is written in the dialect itself, in `text/`.
namespace motionlab::sketch::library {

namespace slot {
enum : std::uint8_t {
    vectorPrototype = vm::slot::reserved,
    colourPrototype,
    imagePrototype,
    graphicsPrototype,
    width,
    height,
    mouseX,
    mouseY,
    pmouseX,
    pmouseY,
    movedX,
    movedY,
    mousePressed,
    mouseButton,
    keyPressed,
    key,
    keyCode,
    frameCount,
    frameRate,
    deltaTime,
    pixels,
    // One for each of `holders`.
    firstHolder,
    count = firstHolder + 11
};
} // namespace slot

// After those of vm::name.
namespace name {
enum : std::uint8_t { width = vm::name::z + 1, height, pixels, items, title, message };
inline constexpr std::array known{"width", "height", "pixels", "$items", "name", "message"};
} // namespace name

// JavaScript's objects with native members, such as "Array.isArray" and, on the prototype, "Array#push".
// The first nine own the prototypes from vm::slot::objectPrototype on.
inline constexpr std::array<std::string_view, slot::count - slot::firstHolder> holders{
    "Object", "Function", "Array",     "String", "Number", "$Vector",
    "$Color", "$Image",   "$Graphics", "Math",   "console"};

// A variable that the library keeps up to date.
struct Given {
    std::string_view javaName;
    std::string_view javaType;
    std::string_view scriptName;
    int slot = 0;
};
std::span<const Given> givens();

struct Constant {
    // "int", "float" or "char"; empty for a text.
    std::string_view javaType;
    double number = 0;
    std::string_view text;
    // What p5.js 2 has in its place, if that differs.
    std::string_view modernText;
};
const std::map<std::string_view, Constant>& constants(Dialect dialect);

const std::vector<vm::Native>& natives();
// Each one's place in natives(), by name.
const std::map<std::string_view, int>& nativeNames(Dialect dialect);
// -1 if there is none.
int findNative(std::string_view title, Dialect dialect);

// A declaration in the library's text.
struct Chunk {
    std::string_view text;
    // Whether a PGraphics has it too.
    bool draws = false;
};
const std::multimap<std::string_view, Chunk>& chunks(Dialect dialect);

// Whether the real one has this, and ours does not: "box", "translate/3" for three arguments, ".play" for a
// method, or "#elt" for a property.
bool lacks(std::string_view title, Dialect dialect);
// Whether a name is JavaScript's own, and so is there before p5 is.
bool isBuiltIntoScript(std::string_view title);

// For guessing what a misspelt name was meant to be.
std::vector<std::string> globalNames(Dialect dialect);
std::vector<std::string> memberNames();

} // namespace motionlab::sketch::library
