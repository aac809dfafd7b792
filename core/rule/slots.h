#pragma once

#include "core/rule/value.h"
#include "core/vm/value.h"

#include <vector>

// How values lie in the machine's memory: as one, two or three numbers in a row.
namespace motionlab::rule {

using Cell = vm::Value;

constexpr int widthOf(Type type) {
    return type == Type::Vector3 ? 3 : type == Type::Vector2 ? 2 : 1;
}

inline int widthOf(const std::vector<Field>& fields) {
    int width = 0;
    for (const Field& field : fields)
        width += widthOf(field.type);
    return width;
}

// Type lists its first four in the order of Value's alternatives.
inline Type typeOfValue(const Value& value) {
    return static_cast<Type>(value.index());
}

// 0, 1 or 2 for the x, y or z that a vector of this type has, and otherwise -1.
constexpr int componentIndex(Type type, std::string_view name) {
    const int index = name == "x" ? 0 : name == "y" ? 1 : name == "z" ? 2 : -1;
    return widthOf(type) > 1 && index < widthOf(type) ? index : -1;
}

inline void writeSlots(Cell* slots, double number) {
    slots[0] = number;
}
inline void writeSlots(Cell* slots, bool truth) {
    slots[0] = truth ? 1 : 0;
}
inline void writeSlots(Cell* slots, Vec2 v) {
    slots[0] = v.x;
    slots[1] = v.y;
}
inline void writeSlots(Cell* slots, Vec3 v) {
    slots[0] = v.x;
    slots[1] = v.y;
    slots[2] = v.z;
}
inline void writeSlots(Cell* slots, const Value& value) {
    std::visit([slots](auto content) { writeSlots(slots, content); }, value);
}

inline Value readSlots(const Cell* slots, Type type) {
    switch (type) {
    case Type::Boolean: return slots[0].number() != 0;
    case Type::Vector2: return Vec2{slots[0].number(), slots[1].number()};
    case Type::Vector3: return Vec3{slots[0].number(), slots[1].number(), slots[2].number()};
    default: return slots[0].number();
    }
}

// "0", "false" or "vec(0, 0)"
inline std::string zeroOf(Type type) {
    constexpr Cell zeros[3]{};
    return sourceText(readSlots(zeros, type));
}

// "{x: 0, on: false, pos: vec(0, 0)}"
inline std::string zeroRecord(const std::vector<Field>& fields) {
    std::string text;
    for (const Field& field : fields)
        text += (text.empty() ? "" : ", ") + field.name + ": " + zeroOf(field.type);
    return "{" + text + "}";
}

} // namespace motionlab::rule
