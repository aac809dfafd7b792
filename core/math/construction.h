#pragma once

#include "core/math/line_detail.h"
#include "core/text/problem.h"

// Works out where tied points are.
namespace motionlab {

// Ties upon ties, counted from the free points.
constexpr int deepestConstruction = 100;
// In a numerator or denominator. Each crossing of crossings can have four times as many as the last.
constexpr int mostExactDigits = 500;

struct TiedPlace {
    ExactPoint point;
    Absence absence = Absence::None;
};

// Among lines that are settled.
TiedPlace placeOf(const Tie& tie, const Lines& lines);

// Puts each tied point in its place, or marks it absent. Ends of one name all become the first of them.
// Ties that go round in a circle, name no line or go too deep are a problem, which leaves the lines half
// done.
std::optional<Problem> settle(Lines& lines);

// In ascending order, the lines that change when these ends move.
std::vector<int> linesFollowing(const Lines& lines, const std::vector<EndOf>& ends);
bool follows(const Lines& lines, EndOf end, EndOf leader);

} // namespace motionlab
