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
    std::vector<ExactHeading> exact;
    exact.reserve(close.size());
    for (const Heading& heading : close)
        exact.emplace_back(lines[heading.index], heading);
    const auto isBefore = [](const ExactHeading& a, const ExactHeading& b) {
        return cross(a.direction, b.direction) > 0;
    };
    // Most often they are all parallel.
    const bool areParallel = std::all_of(exact.begin() + 1, exact.end(), [&](const ExactHeading& each) {
        return cross(exact.front().direction, each.direction).is_zero();
    });
    if (!areParallel)
        std::ranges::sort(exact, isBefore);
    for (std::size_t i = 0; i < exact.size(); ++i) {
        const bool isNew = i == 0 || (!areParallel && isBefore(exact[i - 1], exact[i]));
        close[i] = exact[i].heading;
        close[i].rank = isNew ? rank++ : close[i - 1].rank;
        close[i].unit = close[isNew ? i : i - 1].unit;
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
        // It is quicker to compare a few rays with each other than to find their exact order.
        const bool areFew = end - first <= 4 && std::all_of(first, end, [&](const Heading& heading) {
                                return lines[heading.index].kind == LineKind::Ray;
                            });
        const int next = areFew || end - first == 1 ? rank + 1 : rankExactly({first, end}, lines, rank);
        for (Heading& heading : std::span(first, end)) {
            heading.rank = std::max(heading.rank, rank);
            heading.offset = areFew ? 0 : cross(heading.unit, heading.start);
        }
        rank = next;
        std::sort(first, end, [](const Heading& a, const Heading& b) {
            return a.rank != b.rank ? a.rank < b.rank : a.offset < b.offset;
        });
        first = end;
    }
    return headings;
}

} // namespace motionlab
