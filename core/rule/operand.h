#pragma once

#include "core/rule/slots.h"

namespace motionlab::rule {

// The first five are those of Type. A formula cannot make records, so there a built-in's record is
// a Bundle: its fields lie in slots.
enum class Kind : std::uint8_t {
    Number,
    Boolean,
    Vector2,
    Vector3,
    List,
    Record,
    Bundle,
    Lines,
    Line,
    Nothing
};

// A checked expression: its type, and the slot where it will be.
struct Operand {
    Kind kind = Kind::Nothing;
    int slot = 0;
    // A list's type, or that of the list that a record came from; otherwise -1.
    int list = -1;
    // A record's fields, as an index into the shapes; -1 if its list has shown none yet.
    int shape = -1;
    // More than 1 only for a Bundle.
    int slots = 1;

    [[nodiscard]] bool isValue() const { return kind < Kind::List; }
    [[nodiscard]] bool isScalar() const { return kind <= Kind::Boolean; }
    [[nodiscard]] bool isVector() const { return kind == Kind::Vector2 || kind == Kind::Vector3; }
    [[nodiscard]] bool isList() const { return kind == Kind::List || kind == Kind::Lines; }
    [[nodiscard]] Type type() const { return static_cast<Type>(kind); }
    [[nodiscard]] int width() const { return isVector() ? widthOf(type()) : slots; }
};

constexpr Kind kindOf(Type type) {
    return static_cast<Kind>(type);
}

// Somewhere to store: slots, or numbers from `offset` in the record that `operand.slot` refers to.
struct Target {
    Operand operand;
    int offset = -1;
    bool whole = false;
};

} // namespace motionlab::rule
