#pragma once

#include "core/vm/interpreter.h"

#include <compare>

// Conversions between kinds of value: JavaScript's, and Java's boxes.
namespace motionlab::vm {

bool isTruthy(const Heap& heap, Value value);
// An object by its valueOf() or toString(); anything else as it is.
Value toPrimitive(Interpreter& vm, Value value);
double toNumber(Interpreter& vm, Value value);
std::int32_t toInt32(double number);
Value toText(Interpreter& vm, Value value);
std::u16string toLetters(Interpreter& vm, Value value);
Value concatenate(Interpreter& vm, Value first, Value second);

// As JavaScript writes and reads numbers.
std::string numberText(double number);
double numberFrom(std::u16string_view letters);
// The longest start that is a decimal number, as parseFloat() reads it, and its length.
std::pair<double, std::size_t> leadingNumber(std::u16string_view letters);
bool isSpace(char16_t letter);
std::u16string_view withoutSpace(std::u16string_view letters);

// ===, == and <
bool isSame(Interpreter& vm, Value first, Value second);
bool isEqual(Interpreter& vm, Value first, Value second);
std::partial_ordering compare(Interpreter& vm, Value first, Value second);

// For Boolean, Int, Float and Char.
inline Value boxed(Kind kind, double number) {
    return {kind,
            kind == Kind::Float ? std::bit_cast<std::uint32_t>(static_cast<float>(number)) : lowBits(number)};
}

inline double unboxed(Value box) {
    if (!box.is(Kind::Float))
        return box.isNumber() ? box.number() : static_cast<std::int32_t>(box.low());
    const auto number = std::bit_cast<float>(box.low());
    return number == number ? number : notANumber;
}

} // namespace motionlab::vm
