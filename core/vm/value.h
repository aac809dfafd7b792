#pragma once

#include <bit>
#include <cstdint>
#include <limits>

namespace motionlab::vm {

enum class Kind : std::uint8_t {
    Number,
    Undefined,
    Null,
    Boolean,
    // Java's Integer, Float and Character.
    Int,
    Float,
    Char,
    // The rest are on the heap.
    Record, // a rule's record or a Java object: its fields in order
    List,
    Typed, // laid out as a List, but of fixed length, and with numbers of one type
    Bytes, // Uint8ClampedArray
    Text,
    Long,
    Object,
    Function,
    Accessor, // a getter and a setter
    Table,
    Cells, // what a list or an object keeps its values in
    Raw,   // what a text keeps its letters in
};

// A double, or anything else in the bits of a NaN that arithmetic never makes. Where types are checked
// before the run, whole numbers and booleans are plain doubles too.
class Value {
public:
    constexpr Value() = default;
    // NOLINTNEXTLINE(google-explicit-constructor)
    constexpr Value(double number) : bits_(std::bit_cast<std::uint64_t>(number)) {}
    constexpr Value(Kind kind, std::uint32_t payload) : bits_(std::uint64_t{tagOf(kind)} << 32 | payload) {}

    static constexpr Value boolean(bool truth) { return {Kind::Boolean, truth ? 1U : 0U}; }
    template <typename Whole>
    static constexpr Value whole(Whole number) {
        return static_cast<double>(number);
    }
    // Two counts in one cell. The collector takes it for a tiny number.
    static constexpr Value pair(std::uint32_t low, std::uint32_t high) {
        Value value;
        value.bits_ = std::uint64_t{high} << 32 | low;
        return value;
    }

    [[nodiscard]] constexpr bool isNumber() const { return high() < firstTag; }
    [[nodiscard]] constexpr bool is(Kind kind) const { return high() == tagOf(kind); }
    [[nodiscard]] constexpr bool isReference() const { return high() >= tagOf(Kind::Record); }
    [[nodiscard]] constexpr bool isNothing() const { return is(Kind::Undefined) || is(Kind::Null); }
    [[nodiscard]] constexpr bool hasProperties() const { return is(Kind::Object) || is(Kind::Function); }
    [[nodiscard]] constexpr Kind kind() const {
        return isNumber() ? Kind::Number : static_cast<Kind>(high() - firstTag);
    }
    // A NaN unless it is a number.
    [[nodiscard]] constexpr double number() const { return std::bit_cast<double>(bits_); }
    [[nodiscard]] constexpr std::uint32_t low() const { return static_cast<std::uint32_t>(bits_); }
    [[nodiscard]] constexpr std::uint32_t high() const { return static_cast<std::uint32_t>(bits_ >> 32); }
    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }

    // The very same bits.
    constexpr bool operator==(const Value&) const = default;

private:
    static constexpr std::uint32_t firstTag = 0xFFFC'0000;
    static constexpr std::uint32_t tagOf(Kind kind) { return firstTag + static_cast<std::uint32_t>(kind); }

    std::uint64_t bits_ = 0;
};

inline constexpr Value undefined{Kind::Undefined, 0};
// An item of a JavaScript array that was never set, which forEach() and its kin pass over.
inline constexpr Value hole{Kind::Undefined, 2};
inline constexpr Value null{Kind::Null, 0};
inline constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

// The low 32 bits of a whole number below 2^51. Unlike a cast, it is defined for every double.
constexpr std::uint32_t lowBits(double whole) {
    return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(whole + 0x1.8p52));
}

// As Java casts: towards 0, with what is too large held at the ends, and NaN as 0.
template <typename Whole>
constexpr Whole saturated(double number) {
    using Limits = std::numeric_limits<Whole>;
    if (number > static_cast<double>(Limits::min()) && number < static_cast<double>(Limits::max()))
        return static_cast<Whole>(number);
    return number > 0 ? Limits::max() : number < 0 ? Limits::min() : 0;
}

} // namespace motionlab::vm
