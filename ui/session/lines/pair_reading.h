#pragma once

#include "core/math/concurrence.h"
#include "core/math/working.h"
#include "core/sim/workspace.h"
#include "ui/session/lines/maths_text.h"

namespace motionlab {

// The colours of the pair's two lines, and of the points that lines share.
inline constexpr std::array pairTints{Tint::Position, Tint::Velocity};
inline constexpr Tint meetingTint = Tint::Acceleration;

// How a step or a board has its lines shown and explained.
struct Manner {
    bool isBoard = false;
    bool algebra = false;
    bool showsAnswers = true;
    Taught taught = Taught::All;

    // Whether a verdict may be explained by s and t.
    [[nodiscard]] bool testsRanges() const { return !algebra && taught == Taught::All; }
    // For the numbers that are worked out.
    [[nodiscard]] maths::Form form() const { return algebra ? maths::Form::Ratio : maths::Form::Decimal; }
    bool operator==(const Manner&) const = default;
};

Manner mannerOf(const Activity& activity, const StepView& view);

// Two lines, worked out exactly.
struct PairReading {
    PairReading(const Lines& all, std::array<int, 2> two, Manner shownAs)
        : lines(all), pair(two), manner(shownAs), working(workOut(line(0), line(1))),
          meeting(intersectAsFractions(line(0), line(1))) {}

    [[nodiscard]] const Line& line(int place) const { return lines[pair[place]]; }
    [[nodiscard]] QString textOf(const ExactPoint& point) const {
        return maths::point(point.written(), manner.form());
    }

    const Lines& lines;
    std::array<int, 2> pair;
    Manner manner;
    Working working;
    ExactIntersection meeting;
};

// Those worth telling of on a board: that of the three selected lines, or else those that the eye would take
// for one point in this window.
std::vector<Concurrence> concurrencesOn(const Lines& lines, std::span<const Crossing> crossings,
                                        std::span<const int> selected, const Box& window);

} // namespace motionlab
