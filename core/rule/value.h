#pragma once

#include "core/math/vec.h"

#include <cstdint>
#include <string>
#include <variant>

namespace motionlab::rule {

enum class Type : std::uint8_t { Number, Boolean, Vector2, Vector3, List };

using Value = std::variant<double, bool, Vec2, Vec3>;

// The name is a top-level one, or one component of it, such as "pos.x".
struct NamedValue {
    std::string name;
    Value value;

    bool operator==(const NamedValue&) const = default;
};

struct Field {
    std::string name;
    Type type = Type::Number;

    bool operator==(const Field&) const = default;
};

// What the pointer and the arrow keys do during one frame.
struct Input {
    Vec2 mouse;
    bool mousePressed = false;
    bool keyLeft = false;
    bool keyRight = false;
    bool keyUp = false;
    bool keyDown = false;

    bool operator==(const Input&) const = default;
};

// As it would be typed in a rule, with every digit: "0.1", "true", "vec(2, 1)".
std::string sourceText(const Value& value);

// For reading at a glance: "0.33", "true", "(2, 1)".
std::string displayText(const Value& value, int decimals = 2);

} // namespace motionlab::rule
