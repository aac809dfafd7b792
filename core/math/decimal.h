#pragma once

#include "core/math/line.h"

#include <optional>

// Arithmetic on coordinates as the decimals that the user sees, so that an edit keeps lines exactly
// parallel or exactly touching.
namespace motionlab {

// 0.1 + 0.2 is 0.3. Exact whenever the sum has at most 15 significant digits.
double addDecimals(double a, double b);
Vec2 addDecimals(Vec2 a, Vec2 b);

// The multiple of `step` nearest to `value`: 3 steps of 0.1 are 0.3.
double nearestMultiple(double value, double step);

// A point exactly on the line, with as few decimal places as the line allows, and at most
// `tolerance` from the line's nearest point to `position`. Empty if doubles hold no such point,
// which takes a line whose own coordinates are fractions or use nearly all their digits.
std::optional<Vec2> decimalPointOn(const Line& line, Vec2 position, double tolerance);

} // namespace motionlab
