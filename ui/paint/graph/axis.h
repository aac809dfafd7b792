#pragma once

#include <QString>

#include <limits>
#include <span>
#include <vector>

namespace motionlab {

// The least and greatest of some numbers, leaving out NaN.
struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void include(std::span<const double> values);
    [[nodiscard]] bool isEmpty() const { return low > high; }
    [[nodiscard]] double size() const { return isEmpty() ? 0 : high - low; }
};

// A scale with ticks at multiples of 1, 2 or 5 times a power of ten.
struct Axis {
    double low = 0;
    double high = 1;
    double step = 1;

    // Holds the extent with a little room at each end, and has about that many intervals.
    static Axis around(Extent extent, double intervals);
    static Axis ofFrames(int from, int to, double intervals);

    // 0 at `low` and 1 at `high`.
    [[nodiscard]] double fraction(double value) const { return (value - low) / (high - low); }
    [[nodiscard]] std::vector<double> ticks() const;
    [[nodiscard]] QString label(double tick) const;
};

} // namespace motionlab
