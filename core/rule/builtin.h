#pragma once

#include "core/math/line.h"
#include "core/math/random.h"
#include "core/physics/gas.h"
#include "core/rule/slots.h"
#include "core/text/problem.h"
#include "core/vm/list.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <tuple>

// How a built-in is written. docs/rule-language.md walks through adding one.
namespace motionlab::rule {

// A list that a built-in may read and change in place, though not lengthen or shorten.
class Records {
public:
    Records(vm::Heap& heap, Cell list, const std::vector<Field>& fields)
        : cells_(heap.cells()), records_(vm::list::items(heap, list)), fields_(&fields), list_(list) {}

    [[nodiscard]] Cell list() const { return list_; }
    [[nodiscard]] int size() const { return static_cast<int>(records_.size()); }
    // Where a field starts in each record, if the records have it with this type.
    [[nodiscard]] std::optional<int> offset(std::string_view field, Type type) const;
    // One record's numbers. What is written to them must be finite.
    [[nodiscard]] Cell* operator[](int index) const { return cells_ + records_[index].low(); }

private:
    Cell* cells_;
    std::span<const Cell> records_;
    const std::vector<Field>* fields_;
    Cell list_;
};

// What a running rule can reach besides its own slots.
struct World {
    vm::Heap* heap = nullptr;
    // These two are null for a formula, which changes nothing.
    int* listed = nullptr;
    Random* random = nullptr;
    const Lines* lines = nullptr;
    // The fields of each type of list's records.
    const std::vector<std::vector<Field>>* listFields = nullptr;
    Vec2 size;
    std::int64_t workLeft = 0;
    std::optional<Message> failure;
    // This frame's moveAll() of each of these lists, until a collideAll() has followed it.
    std::vector<Cell> movedLists;
    std::vector<std::optional<GasMove>> moves;

    // Counts work against the frame's budget, in units of about one addition. False once it is spent.
    bool charge(std::int64_t units) { return (workLeft -= units) >= 0; }
    // Stops the frame and rolls it back, once the built-in has returned.
    void fail(Message message) { failure = std::move(message); }
};

// One way to call a built-in.
struct Overload {
    std::vector<Type> parameters;
    std::optional<Type> result;
    // In place of `result`, when it hands back a record.
    std::vector<Field> resultFields;
    bool drawsRandom = false;
    bool readsLines = false;
    bool readsSize = false;
    // `arguments` holds the slot of each argument. A list is followed by its type.
    void (*run)(World& world, const Cell* slots, const int* arguments, Cell* result) = nullptr;
};

struct BuiltIn {
    // "constrain(value, low, high)": the name is what stands before the bracket.
    std::string_view usage;
    std::string_view help;
    std::vector<Overload> overloads;
    // The work that each call costs.
    int cost = 4;
    // Whether f(a, b, c) means f(f(a, b), c).
    bool folds = false;

    [[nodiscard]] std::string_view name() const { return usage.substr(0, usage.find('(')); }
};

const std::vector<BuiltIn>& builtIns();
const BuiltIn* findBuiltIn(std::string_view name);

// One for each topic's file.
std::vector<BuiltIn> numberBuiltIns();
std::vector<BuiltIn> vectorBuiltIns();
std::vector<BuiltIn> lineBuiltIns();
std::vector<BuiltIn> physicsBuiltIns();

namespace detail {

template <typename T>
constexpr std::optional<Type> ruleType() {
    if constexpr (std::is_same_v<T, double>)
        return Type::Number;
    else if constexpr (std::is_same_v<T, bool>)
        return Type::Boolean;
    else if constexpr (std::is_same_v<T, Vec2>)
        return Type::Vector2;
    else if constexpr (std::is_same_v<T, Vec3>)
        return Type::Vector3;
    else if constexpr (std::is_same_v<T, Records>)
        return Type::List;
    else
        return std::nullopt;
}

template <typename T>
T fetch(World& world, const Cell* slots, const int*& arguments) {
    if constexpr (std::is_same_v<T, World&>) {
        return world;
    } else if constexpr (std::is_same_v<T, Random&>) {
        return *world.random;
    } else if constexpr (std::is_same_v<T, const Lines&>) {
        return *world.lines;
    } else {
        const Cell* value = slots + *arguments++;
        if constexpr (std::is_same_v<T, Records>)
            return {*world.heap, value[0], (*world.listFields)[static_cast<int>(value[1].number())]};
        else
            return std::get<T>(readSlots(value, *ruleType<T>()));
    }
}

template <typename T>
concept RecordResult = requires {
    T::fields();
};

template <typename F, typename R, typename... P>
Overload describe(R (F::*)(P...) const) {
    Overload overload;
    for (const std::optional<Type>& type : std::initializer_list<std::optional<Type>>{ruleType<P>()...})
        if (type)
            overload.parameters.push_back(*type);
    overload.result = ruleType<R>();
    if constexpr (RecordResult<R>)
        overload.resultFields = R::fields();
    overload.drawsRandom = (std::is_same_v<P, Random&> || ...);
    overload.readsLines = (std::is_same_v<P, const Lines&> || ...);
    overload.readsSize = (std::is_same_v<P, World&> || ...);
    overload.run = [](World& world, const Cell* slots, const int* arguments, [[maybe_unused]] Cell* result) {
        // Braces fix the order from left to right.
        std::tuple<P...> values{fetch<P>(world, slots, arguments)...};
        if constexpr (std::is_void_v<R>) {
            std::apply(F{}, values);
        } else if constexpr (RecordResult<R>) {
            const auto numbers =
                std::bit_cast<std::array<double, sizeof(R) / sizeof(double)>>(std::apply(F{}, values));
            std::copy(numbers.begin(), numbers.end(), result);
        } else {
            writeSlots(result, std::apply(F{}, values));
        }
    };
    return overload;
}

} // namespace detail

// Makes overloads of lambdas that capture nothing. The rule passes each double, bool, Vec2, Vec3 and
// Records parameter; a World&, Random& or const Lines& is supplied. The result is one of the first
// four, or void, or a record: a struct of double, Vec2 and Vec3 members with a function
// `static std::vector<Field> fields()` that names them in order. A Boolean field is a double, 1 or 0.
template <typename... F>
std::vector<Overload> overloads(F... /*lambdas*/) {
    return {detail::describe(&F::operator())...};
}

} // namespace motionlab::rule
