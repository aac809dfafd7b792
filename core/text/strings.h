#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// All text in the core is UTF-8.
namespace motionlab {

std::string_view trimmed(std::string_view text);

// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

// The pieces between spaces and commas.
std::vector<std::string> words(std::string_view text);

// Whether `word` stands in the text with no ASCII letter, digit or underscore against it.
bool hasWord(std::string_view text, std::string_view word);

// Reads the character at `offset` and moves past it. A malformed byte reads as U+FFFD.
char32_t nextCharacter(std::string_view text, std::size_t& offset);

// The plain form of a full-width letter, digit, sign or space; any other character as it is.
char32_t foldWidth(char32_t character);
std::string foldWidth(std::string_view text);

// The candidate that `typed` is most likely a slip for, if any is close.
std::optional<std::string> nearestName(std::string_view typed, const std::vector<std::string>& candidates);

} // namespace motionlab
