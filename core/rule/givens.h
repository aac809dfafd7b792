#pragma once

#include "core/rule/value.h"
#include "core/text/problem.h"

#include <optional>

namespace motionlab::rule {

// The first slots of every machine. The rule's own top-level names follow, three slots each.
namespace slot {
constexpr int width = 0;
constexpr int height = 1;
constexpr int mouse = 2;
constexpr int previousMouse = 4;
constexpr int mousePressed = 6;
constexpr int keyLeft = 7;
constexpr int keyRight = 8;
constexpr int keyUp = 9;
constexpr int keyDown = 10;
constexpr int frameCount = 11;
// Holds nothing: it lets a declaration depend on the stage's lines as on any other name.
constexpr int lines = 12;
constexpr int givenCount = 13;

constexpr int ofName(int index) {
    return givenCount + 3 * index;
}
} // namespace slot

// A name that every rule can read.
struct Given {
    std::string_view name;
    Type type = Type::Number;
    // Negative for a constant.
    int slot = -1;
    std::string_view help;
    double constant = 0;
};

const std::vector<Given>& givens();
const Given* findGiven(std::string_view name);

} // namespace motionlab::rule
