#pragma once

#include "core/lesson/lesson_text.h"
#include "core/rule/value.h"

#include <optional>

// A shape's words, in which "{vy}" and "{vy:1}" stand for a formula's value.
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

std::string valueText(const rule::Value& value, std::optional<int> decimals);

} // namespace motionlab
