#pragma once

#include "core/text/problem.h"

#include <cstdint>

// What an editor needs to know of the language.
namespace motionlab::rule {

enum class WordKind : std::uint8_t { Keyword, Given, BuiltIn };

struct Word {
    std::string_view name;
    WordKind kind = WordKind::Keyword;
    // "constrain(value, low, high)"
    std::string_view usage;
    Message help;
};

const std::vector<Word>& vocabulary();

enum class Highlight : std::uint8_t { Keyword, Given, BuiltIn, Name, Number, Sign, Comment, Invalid, Text };

struct HighlightSpan {
    Highlight kind = Highlight::Name;
    // In Unicode characters from 0.
    int start = 0;
    int length = 0;
    // In its plain form, if it was typed full-width.
    std::string text;
};

// Splits one line, however broken. `inComment` carries an open block comment to the next line.
std::vector<HighlightSpan> highlightLine(std::string_view line, bool& inComment);

} // namespace motionlab::rule
