#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>

// Google Benchmark does the measuring. This adds the table of ratios that follows its output.
// A benchmark whose answer differs from its peer's calls state.SkipWithError(), which fails the run.
namespace motionlab::bench {

enum class Goal : std::uint8_t {
    // The peer's figure over ours is at least the target.
    TimesBetter,
    // Our figure over the peer's is at most the target.
    WithinTimes,
    // Our figure itself is at most the target.
    AtMost,
};

struct Comparison {
    std::string work;
    // Two benchmarks, by the names of their functions. AtMost needs no peer.
    std::string ours;
    std::string peer;
    double target = 1;
    Goal goal = Goal::TimesBetter;
    // The counter to compare. Without one, it is the CPU time of an iteration.
    std::string counter;
};

// Adds a row to the table: `const bool row = compare({"10,000 discs", "ourDiscs", "qtEllipses", 6});`
bool compare(Comparison comparison);

} // namespace motionlab::bench
