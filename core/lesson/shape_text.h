#pragma once

#include "core/lesson/lesson_text.h"

#include <optional>

// Reading a shape's loops, and its words, in which "{vy}" and "{vy:1}" stand for a formula's value.
namespace motionlab {

struct TextPiece {
    std::string words;
    // What follows the words, if anything.
    std::string formula;
    std::optional<int> decimals;
};

std::vector<TextPiece> textPieces(std::string_view text);

// "velocity: rest" is that colour's name and the rest; other text has no colour.
std::pair<std::string_view, std::string_view> splitColourPrefix(std::string_view text);

// The label that the text names, or else the text itself. A colour in front of it is kept.
std::string lookUpText(const LessonText& words, std::string_view keyOrWords);

// "p of particles"
struct EachClause {
    std::string item;
    std::string list;
};
std::optional<EachClause> parseEach(std::string_view text);

// "i from 0 to n"
struct RepeatClause {
    std::string counter;
    std::string first;
    std::string last;
};
std::optional<RepeatClause> parseRepeat(std::string_view text);

} // namespace motionlab
