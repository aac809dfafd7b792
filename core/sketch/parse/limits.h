#pragma once

#include <cstddef>
#include <cstdint>

// docs/limits.md states these; keep the two in step.
namespace motionlab::sketch::limits {

// All of a sketch's code.
constexpr int sourceBytes = 1'000'000;
// Brackets, blocks and `else if` inside one another.
constexpr int nesting = 300;
// Operators chained in one expression.
constexpr int expressionLength = 500;
// Different names of properties.
constexpr int names = 60'000;
constexpr int classes = 2'000;
// For a frame, or for the top level and setup(). One unit is about one addition.
constexpr std::int64_t work = 1'500'000'000;
// In megabytes: objects, arrays and texts that are in use, and apart from those, images.
constexpr std::size_t memory = 128;
constexpr std::size_t imageMemory = 256;
constexpr int canvasSide = 8'192;
// Unmatched push() calls.
constexpr std::size_t pushes = 100'000;
// In one shape.
constexpr std::size_t vertices = 1'000'000;
// Bytes printed in one frame.
constexpr std::size_t printed = 10'000'000;

} // namespace motionlab::sketch::limits
