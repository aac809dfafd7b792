#include "ui/paint/graph/axis.h"

#include "core/text/numbers.h"
#include "ui/session/text/language.h"

#include <algorithm>
#include <cmath>

namespace motionlab {
namespace {

// A runaway rule reaches the largest doubles, whose differences would overflow.
constexpr double largestPlotted = 1e300;

double roundStepUp(double step) {
    const double power = std::pow(10, std::floor(std::log10(step)));
    for (const double multiple : {1, 2, 5}) {
        if (step <= multiple * power * (1 + 1e-9))
            return multiple * power;
    }
    return 10 * power;
}

} // namespace

void Extent::include(std::span<const double> values) {
    for (const double value : values) {
        if (value < low)
            low = std::clamp(value, -largestPlotted, largestPlotted);
        if (value > high)
            high = std::clamp(value, -largestPlotted, largestPlotted);
    }
}

Axis Axis::around(Extent extent, double intervals) {
    if (extent.isEmpty())
        extent = {0, 0};
    // Rounding noise on a steady value must look steady.
    const double magnitude = std::max(std::abs(extent.low), std::abs(extent.high));
    if (extent.size() <= std::max(1e-6 * magnitude, 1e-9)) {
        const double room = magnitude < 1e-9 ? 1 : magnitude / 2;
        extent = {extent.low - room, extent.high + room};
    }
    for (double step = roundStepUp(extent.size() / std::max(2.0, intervals));;
         step = roundStepUp(step / 2.5)) {
        // Ends on half steps waste little room, yet stay still while the numbers change.
        const double grain = step / 2;
        const Axis axis{std::floor(extent.low / grain) * grain, std::ceil(extent.high / grain) * grain, step};
        if (axis.ticks().size() >= 2)
            return axis;
    }
}

Axis Axis::ofFrames(int from, int to, double intervals) {
    const double length = std::max(1, to - from);
    return {static_cast<double>(from), from + length,
            roundStepUp(std::max(1.0, length / std::max(2.0, intervals)))};
}

std::vector<double> Axis::ticks() const {
    std::vector<double> found;
    const auto last = std::llround(std::floor(high / step + 1e-6));
    for (auto multiple = std::llround(std::ceil(low / step - 1e-6)); multiple <= last; ++multiple)
        found.push_back(static_cast<double>(multiple) * step);
    return found;
}

QString Axis::label(double tick) const {
    if (std::max(std::abs(low), std::abs(high)) >= 1e7 || step < 1e-5)
        return QString::number(tick, 'g', 8);
    return toQString(
        roundedDecimal(tick, std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-6)))));
}

} // namespace motionlab
