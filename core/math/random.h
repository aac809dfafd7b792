#pragma once

#include <cstdint>

namespace motionlab {

// SplitMix64. The standard library's distributions differ between systems, and a seed must give
// the same run everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed = 1) : state_(seed) {}

    std::uint64_t next();
    // From `low` up to, but not including, `high`.
    double between(double low, double high);
    int below(int count);

    // Random(state()) carries on where this one is.
    [[nodiscard]] std::uint64_t state() const { return state_; }
    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_;
};

} // namespace motionlab
