#pragma once

#include "core/syntax/syntax.h"

namespace motionlab::sketch {

using namespace syntax;

// Where a file stands among a sketch's. The library's text has neither, and all its tokens are on line 0.
struct FilePlace {
    int file = -1;
    int firstLine = 0;
};

// What is valid but is seldom meant goes to `notes`. Throws Refusal.
Syntax parseSketch(std::string_view source, Dialect dialect, FilePlace where, std::vector<Problem>& notes);

// For what is valid in Processing or p5.js.
Message lacking(std::string what);
[[noreturn]] void refuseLacking(Place place, std::string what);

// What a Text token stands for.
std::u16string lettersOf(const Token& token);
// A Number token without its marks: the digits, and their base.
std::pair<std::string, int> digitsOf(const Token& token);

} // namespace motionlab::sketch
