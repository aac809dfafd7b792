#include "core/math/concurrence.h"

#include "core/math/working.h"

#include <algorithm>

namespace motionlab {
namespace {

constexpr std::size_t mostConcurrences = 6;
// A crowd of lines has any number of near misses, and each costs exact arithmetic.
constexpr int mostTries = 40;

bool passesThrough(const Line& line, const Line& point) {
    return !isPoint(line) && meets(intersect(line, point).verdict);
}

} // namespace

std::optional<Concurrence> concurrenceOf(std::span<const Line> lines, std::array<int, 3> three) {
    if (std::ranges::any_of(three, [&](int index) { return isAbsent(lines[index]); }))
        return std::nullopt;
    const ExactPoint start = exactEnd(lines[three[0]], 0);
    const ExactPoint u = exactDirection(lines[three[0]]);
    const ExactPoint v = exactDirection(lines[three[1]]);
    const ExactPoint third = exactDirection(lines[three[2]]);
    if (cross(u, v).sign() == 0 || cross(u, third).sign() == 0 || cross(v, third).sign() == 0)
        return std::nullopt;
    const ExactPoint point = start + u * (cross(exactEnd(lines[three[1]], 0) - start, v) / cross(u, v));
    const bool isAlongX = third.x.sign() == 0;
    const Fraction gap = cross(third, point - exactEnd(lines[three[2]], 0)) / (isAlongX ? third.y : third.x);
    return Concurrence{{three.begin(), three.end()}, point, abs(gap), isAlongX};
}

std::vector<Concurrence> findConcurrences(std::span<const Line> lines, std::span<const Crossing> crossings,
                                          double near) {
    const std::size_t count = lines.size();
    std::vector<const Intersection*> between(count * count);
    for (const Crossing& crossing : crossings) {
        if (crossing.intersection.verdict != Verdict::Overlap && !isPoint(lines[crossing.first]) &&
            !isPoint(lines[crossing.second]))
            between[crossing.first * count + crossing.second] = &crossing.intersection;
    }
    std::vector<Concurrence> found;
    int tries = 0;
    for (const auto& [first, second, meeting] : crossings) {
        const Vec2 at = meeting.point.value_or(Vec2());
        const auto isNear = [&](const Intersection* other) {
            return other && length(other->point.value_or(Vec2()) - at) <= near;
        };
        const auto isGiven = [&](int line) {
            return std::ranges::any_of(std::array{0, 1}, [&](int end) {
                // The foot of an altitude is found, not given.
                return isVisibleEnd(lines[line], end) && detailOf(lines[line]).ends[end].tie.from != line &&
                       length(endOf(lines[line], end) - at) <= near * 1e-6;
            });
        };
        for (int third = second + 1; between[first * count + second] && third < std::ssize(lines); ++third) {
            const std::array three{first, second, third};
            const std::array others{between[first * count + third], between[second * count + third]};
            const auto holdsTwo = [&](const Concurrence& known) {
                return std::ranges::count_if(three, [&](int line) {
                           return std::ranges::count(known.lines, line) > 0;
                       }) >= (known.gap.sign() == 0 ? 2 : 4);
            };
            if (!std::ranges::all_of(others, isNear) || std::ranges::count_if(three, isGiven) > 1 ||
                std::ranges::any_of(found, holdsTwo) || ++tries > mostTries)
                continue;
            std::optional<Concurrence> concurrence = concurrenceOf(lines, three);
            if (!concurrence)
                continue;
            if (concurrence->gap.sign() == 0) {
                Line point;
                placeEnd(point, 0, concurrence->point);
                placeEnd(point, 1, concurrence->point);
                concurrence->lines.clear();
                for (int line = 0; line < std::ssize(lines); ++line) {
                    if (passesThrough(lines[line], point))
                        concurrence->lines.push_back(line);
                }
            }
            found.push_back(std::move(*concurrence));
        }
    }
    const auto misses = std::stable_partition(found.begin(), found.end(),
                                              [](const Concurrence& each) { return each.gap.sign() == 0; });
    // Beside a true meeting point, a line that passes close by is no news.
    const auto isBesideAMeeting = [&](const Concurrence& miss) {
        return std::any_of(found.begin(), misses, [&](const Concurrence& met) {
            return length(met.point.value() - miss.point.value()) <= 2 * near;
        });
    };
    found.erase(std::remove_if(misses, found.end(), isBesideAMeeting), found.end());
    found.resize(std::min(found.size(), mostConcurrences));
    return found;
}

} // namespace motionlab
