#pragma once

#include "core/math/line.h"
#include "core/rule/program.h"

// What a rule is given, and a sketch is not.
namespace motionlab::exporting {

// In the rule language: the stage's lines, to go before the text, and the built-ins that it calls.
struct Helpers {
    std::string before;
    std::string after;
};

Helpers helpersFor(const std::string& text, const rule::Program& program, const Lines& lines, bool java);
// In the sketch's own language.
std::string randomHelper(bool java, std::uint64_t seed);

} // namespace motionlab::exporting
