#include "core/math/headings.h"

#include "core/math/exact/integers.h"
#include "core/math/intersection.h"

#include <algorithm>

namespace motionlab {
namespace {

template <typename Vector>
bool pointsBackwards(const Vector& direction) {
    return direction.y < 0 || (direction.y == 0 && direction.x < 0);
}

struct ExactHeading {
    exact::Point direction;
    Heading heading;

    ExactHeading(const Line& line, const Heading& rough)
        : direction(exact::directionOf(line)), heading(rough) {
        heading.isBackwards = pointsBackwards(direction);
        if (heading.isBackwards)
            direction = exact::Point() - direction;
    }

    [[nodiscard]] Vec2 unit() const {
        const exact::Integer size = abs(direction.x) + direction.y;
        return normalize(Vec2{exact::quotient(direction.x, size), exact::quotient(direction.y, size)});
    }
};

Heading roughHeading(const Line& line, int index) {
    const Vec2 direction = line.b - line.a;
    const double size = detail::taxicabLength(direction);
    // Subtracting loses digits if the points are close together, and fractions may hide a slope.
    if (size > 1e-5 * detail::taxicabLength(line.a) + 1e-200 && !hasFractions(line)) {
        const bool isBackwards = pointsBackwards(direction);
        return {index, 0, normalize(direction / (isBackwards ? -size : size)), isBackwards, 0, line.a};
    }
    ExactHeading exact(line, {.index = index, .start = line.a});
    exact.heading.unit = exact.unit();
    return exact.heading;
}

// For directions that doubles cannot put in order. Returns the next free rank.
int rankExactly(std::span<Heading> close, std::span<const Line> lines, int rank) {
    const ExactHeading first(lines[close.front().index], close.front());
    // Most often they are all parallel.
    if (std::ranges::all_of(close, [&](const Heading& heading) {
            return cross(first.direction, exact::directionOf(lines[heading.index])).is_zero();
        })) {
        const Vec2 unit = first.unit();
        for (Heading& heading : close) {
            heading.rank = rank;
            heading.unit = unit;
        }
        return rank + 1;
    }
    std::vector<ExactHeading> exact;
    for (const Heading& heading : close)
        exact.emplace_back(lines[heading.index], heading);
    const auto isBefore = [](const ExactHeading& a, const ExactHeading& b) {
        return cross(a.direction, b.direction) > 0;
    };
    std::ranges::sort(exact, isBefore);
    for (std::size_t i = 0; i < exact.size(); ++i) {
        const bool isNew = i == 0 || isBefore(exact[i - 1], exact[i]);
        close[i] = exact[i].heading;
        close[i].rank = isNew ? rank++ : close[i - 1].rank;
        close[i].unit = isNew ? exact[i].unit() : close[i - 1].unit;
    }
    return rank;
}

} // namespace

std::vector<Heading> headingsOf(std::span<const Line> lines, std::span<const int> which) {
    std::vector<Heading> headings;
    headings.reserve(which.size());
    for (const int index : which) {
        Heading& heading = headings.emplace_back(roughHeading(lines[index], index));
        // For now, a number that rises with the angle, and no faster.
        heading.offset = -heading.unit.x / detail::taxicabLength(heading.unit);
    }
    std::ranges::sort(headings, {}, &Heading::offset);
    int rank = 0;
    for (auto first = headings.begin(); first != headings.end();) {
        auto end = first + 1;
        while (end != headings.end() && end->offset - std::prev(end)->offset < 4 * Heading::angleError)
            ++end;
        if (end - first == 1)
            first->rank = rank++;
        else
            rank = rankExactly({first, end}, lines, rank);
        for (Heading& heading : std::span(first, end))
            heading.offset = cross(heading.unit, heading.start);
        std::sort(first, end, [](const Heading& a, const Heading& b) {
            return a.rank != b.rank ? a.rank < b.rank : a.offset < b.offset;
        });
        first = end;
    }
    return headings;
}

} // namespace motionlab
