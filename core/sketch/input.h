#pragma once

#include "core/math/vec.h"

#include <optional>
#include <string>
#include <vector>

namespace motionlab::sketch {

// A key as a browser names it: "a", "A", " ", "Enter", "ArrowLeft", "Shift".
using Key = std::string;

// From a word such as "left", "space" or "a".
std::optional<Key> keyCalled(std::string_view word);
// All but the single letters.
std::vector<std::string> keyWords();

// What the pointer, the keys and the controls do during one frame. The events follow from its changes.
struct Input {
    enum class Button : std::uint8_t { None, Left, Middle, Right };

    // A slider's new value, or with any value a click on a button. They count as they were made, from 0.
    struct Control {
        int index = 0;
        double value = 0;

        bool operator==(const Control&) const = default;
    };

    Vec2 mouse;
    Button button = Button::None;
    // In notches; down is positive.
    int wheel = 0;
    std::vector<Key> keys;
    std::vector<Control> controls;

    bool operator==(const Input&) const = default;
};

} // namespace motionlab::sketch
