#pragma once

#include <cstdint>

// docs/limits.md states these; keep the two in step.
namespace motionlab::rule::limits {

constexpr int sourceBytes = 100'000;
// Brackets and blocks inside one another.
constexpr int nesting = 60;
// Operators chained in one expression, as in a + b + c.
constexpr int expressionLength = 200;
// Functions calling functions.
constexpr int callDepth = 30;
// All of the above together, which bounds the checker's own stack.
constexpr int checkDepth = 400;
// Pieces of a rule checked in all. A function counts again for each mix of argument types.
constexpr int checkWork = 200'000;
constexpr int topLevelNames = 480;
constexpr int recordFields = 32;
constexpr int listLength = 250'000;
// The numbers in all records together: 32 MB.
constexpr int recordNumbers = 4'000'000;
// For a frame, or for the top level. One unit is about one addition.
constexpr std::int64_t work = 15'000'000;
// For a lesson's script, for judging an answer, and for verifying a whole lesson.
constexpr std::int64_t scriptWork = 300'000'000;
constexpr int traceSteps = 2'000;

} // namespace motionlab::rule::limits
