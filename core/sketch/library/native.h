#pragma once

#include "core/sketch/library/library.h"
#include "core/sketch/library/world.h"
#include "core/text/numbers.h"
#include "core/vm/dynamic.h"
#include "core/vm/list.h"
#include "core/vm/objects.h"
#include "core/vm/text.h"

#include <cmath>
#include <numbers>

// How a native function is written. docs/sketches.md walks through adding one.
namespace motionlab::sketch::library {

using vm::Call;
using vm::Kind;
using vm::slip;
using vm::undefined;

constexpr double pi = std::numbers::pi;

inline WorldHost& hostOf(const Call& c) {
    return static_cast<WorldHost&>(c.vm.host);
}

inline World& worldOf(const Call& c) {
    return hostOf(c).world;
}

// What a function gives, as a value.
template <typename T>
Value valueOf(const Call& c, const T& result) {
    if constexpr (std::is_same_v<T, Value>)
        return result;
    else if constexpr (std::is_same_v<T, bool>)
        return worldOf(c).isJava() ? Value::whole(result) : Value::boolean(result);
    else if constexpr (std::is_arithmetic_v<T>)
        return Value::whole(result);
    else if constexpr (std::is_same_v<T, std::vector<Value>>)
        return c.vm.charge(result.size()), vm::list::of(c.vm.heap, result);
    else if constexpr (std::is_same_v<T, std::u16string>)
        return c.vm.charge(20 + result.size()), vm::text::make(c.vm.heap, result);
    else
        return valueOf(c, vm::text::fromUtf8(result));
}

struct Entry {
    // The lambda captures nothing, and gives what valueOf() takes. If it gives nothing, the result is `this`.
    template <typename F>
    Entry(std::string_view name, F /*lambda*/)
        : title(name), run([](const Call& c) -> Value {
              if constexpr (std::is_void_v<decltype(F{}(c))>)
                  return F{}(c), c.self;
              else
                  return valueOf(c, F{}(c));
          }) {}

    // "random", "Math.floor" for a member of a class itself, or "String#charAt" for one of its objects.
    std::string_view title;
    vm::Native run;
};
using Entries = std::vector<Entry>;

// One for each topic's file. Where a dialect's own topic has the same name, that is taken.
Entries shapeNatives();
Entries vertexNatives();
Entries styleNatives();
Entries letteringNatives();
Entries imageNatives();
Entries filterNatives();
Entries environmentNatives();
Entries mathNatives();
Entries randomNatives();
Entries stringNatives();
Entries listNatives();
Entries javaNatives();
Entries javaColourNatives();
Entries javaMathNatives();
Entries javaVectorNatives();
Entries scriptNatives();
Entries scriptColourNatives();
Entries scriptMathNatives();
Entries scriptVectorNatives();

// Some of the library's constants, such as "CORNER CENTER", that an argument may be.
class Choices {
public:
    explicit Choices(std::string_view names);
    // Its place among them. Anything else gets a note and -1, since the real ones go on too.
    [[nodiscard]] int of(const Call& c, int index) const;
    [[nodiscard]] std::optional<int> find(const Call& c, int index) const;
    [[nodiscard]] Value valueAt(const Call& c, int place) const;

private:
    std::vector<std::string> names_;
    // By dialect. Null where it has none of that name.
    std::array<std::vector<const Constant*>, 2> constants_;
};

// For a value that a function cannot use.
[[noreturn]] inline void refuseValue(Value value) {
    throw vm::Fault{value.isNothing() ? vm::Cause::NoObject : vm::Cause::WrongType, {}, value};
}

inline Value expect(Value value, Kind kind) {
    return value.is(kind) ? value : (refuseValue(value), value);
}

[[noreturn]] void lack(std::string what);
// Tells the user once for each line, and goes on.
void note(const Call& c, Message message);

template <typename T>
T orSlip(Result<T> result) {
    if (!result)
        throw vm::Fault{vm::Cause::Slip, result.problem().message};
    return std::move(*result);
}

inline double toRadians(const Call& c, double angle) {
    return worldOf(c).inDegrees ? angle * (pi / 180) : angle;
}

inline double fromRadians(const Call& c, double angle) {
    return worldOf(c).inDegrees ? angle * (180 / pi) : angle;
}

// JavaScript's Math.round.
inline double rounded(double number) {
    const double up = std::ceil(number);
    return up - 0.5 > number ? up - 1 : up;
}

// With up to 100 decimals. An exact half goes up, unless `halvesToEven`.
std::string fixedText(double number, int decimals, bool halvesToEven);

// Java's long is a plain number while a double holds it exactly.
std::int64_t longOf(const Call& c, Value value);
Value newJavaArray(vm::Heap& heap, std::size_t length, Value sample);
// As Java prints a number, a char, a boolean, a text or null.
std::u16string javaLetters(const Call& c, Value box);

// Gives JavaScript's holders the members whose names the program has.
void installMembers(vm::Interpreter& vm);

} // namespace motionlab::sketch::library
