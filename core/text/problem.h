#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

// Marks English text for translation without Qt. The context is always "core".
#define TRANSLATABLE(context, text) text

namespace motionlab {

// A sentence for the user, kept in English with %1, %2... until the interface translates it.
struct Message {
    std::string_view pattern;
    std::vector<std::string> arguments;

    [[nodiscard]] std::string english() const;
    bool operator==(const Message&) const = default;
};

// Lines and columns count from 1, in Unicode characters; 0 is "not known".
struct Place {
    int line = 0;
    int column = 0;
    int length = 0;

    bool operator==(const Place&) const = default;
};

struct Problem {
    Message message;
    Place place;
    std::string file;

    bool operator==(const Problem&) const = default;
};

// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : content_(std::in_place_index<0>, std::move(value)) {}
    Result(Problem problem) : content_(std::in_place_index<1>, std::move(problem)) {}

    explicit operator bool() const { return content_.index() == 0; }
    T& operator*() { return std::get<0>(content_); }
    const T& operator*() const { return std::get<0>(content_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    [[nodiscard]] const Problem& problem() const { return std::get<1>(content_); }

private:
    std::variant<T, Problem> content_;
};

// Replaces %1 to %9 in one pass, so that a % inside an argument stays as it is.
std::string fillIn(std::string_view pattern, const std::vector<std::string>& arguments);

} // namespace motionlab
