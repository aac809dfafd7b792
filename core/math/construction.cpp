#include "core/math/construction.h"

#include "core/math/working.h"

#include <algorithm>
#include <map>

namespace motionlab {
namespace {

TiedPlace meetingOf(const Line& first, const Line& second) {
    const ExactIntersection meeting = intersectAsFractions(first, second);
    switch (meeting.verdict) {
    case Verdict::Cross:
    case Verdict::Touch: return {meeting.point.value_or(ExactPoint())};
    case Verdict::Overlap: return {{}, Absence::Overlap};
    case Verdict::Parallel: return {{}, Absence::Parallel};
    case Verdict::None: return {{}, Absence::Miss};
    case Verdict::Undefined: break;
    }
    return {{}, Absence::NoDirection};
}

TiedPlace placeWithoutLimits(const Tie& tie, const Lines& lines) {
    const Line& line = lines[tie.line];
    if (tie.kind == Tie::Kind::Crossing)
        return meetingOf(line, lines[tie.other]);
    if (tie.kind == Tie::Kind::Midpoint)
        return {(exactEnd(line, 0) + exactEnd(line, 1)) * Fraction(0.5)};
    ExactPoint direction = exactDirection(line);
    if (tie.kind == Tie::Kind::On) {
        const Fraction along = line.kind == LineKind::Line  ? tie.along
                               : line.kind == LineKind::Ray ? std::max(tie.along, Fraction())
                                                            : std::clamp(tie.along, Fraction(), Fraction(1));
        return {exactEnd(line, 0) + direction * along};
    }
    if (direction == ExactPoint())
        return {{}, Absence::NoDirection};
    if (tie.kind == Tie::Kind::Perpendicular)
        direction = {-direction.y, direction.x};
    const ExactPoint start = exactEnd(lines[tie.from], 0);
    if (tie.other < 0)
        return {start + direction * tie.along};
    // The foot of an altitude may lie beyond the side, so the other line counts as endless.
    const ExactPoint barrier = exactDirection(lines[tie.other]);
    const Fraction area = cross(direction, barrier);
    if (area.sign() == 0)
        return {{}, Absence::Parallel};
    return {start + direction * (cross(exactEnd(lines[tie.other], 0) - start, barrier) / area)};
}

std::vector<EndOf> parentsOf(const Tie& tie) {
    std::vector<EndOf> parents;
    for (const int line : {tie.line, tie.other}) {
        if (line >= 0)
            parents.insert(parents.end(), {{line, 0}, {line, 1}});
    }
    if (tie.from >= 0)
        parents.push_back({tie.from, 0});
    return parents;
}

bool isWellFormed(const Tie& tie, int lineCount) {
    const bool setsOut = tie.kind == Tie::Kind::Parallel || tie.kind == Tie::Kind::Perpendicular;
    return std::max({tie.line, tie.other, tie.from}) < lineCount && (tie.line >= 0) != tie.isFree() &&
           (tie.from >= 0) == setsOut && (setsOut || (tie.other >= 0) == (tie.kind == Tie::Kind::Crossing));
}

// Visits each end that has a name or a tie, after those that it depends on.
class Walk {
public:
    explicit Walk(const Lines& lines) : lines_(lines), depths_(lines.size(), {unseen, unseen}) {}

    // `visit` gets the end, and the first end of the same name.
    template <typename Visit>
    std::optional<Problem> all(const Visit& visit) {
        for (int line = 0; line < std::ssize(lines_) && !problem_; ++line) {
            if (lines_[line].detail) {
                reach({line, 0}, 0, visit);
                reach({line, 1}, 0, visit);
            }
        }
        return problem_;
    }

private:
    static constexpr int unseen = -1;
    static constexpr int underWay = -2;

    template <typename Visit>
    int reach(EndOf end, int level, const Visit& visit) {
        int& depth = depths_[end.line][end.end];
        if (depth == underWay)
            problem_ =
                Problem{{TRANSLATABLE("core", "A point cannot be tied to a line that depends on it.")}};
        if (problem_ || depth != unseen)
            return depth;
        depth = underWay;
        // A copy, since visiting may replace the line's detail.
        const LineEnd point = pointOf(lines_, end);
        const EndOf first = point.name.empty() ? end : firsts_.try_emplace(point.name, end).first->second;
        int found = 0;
        if (first != end) {
            found = reach(first, level, visit);
        } else if (!isWellFormed(point.tie, static_cast<int>(lines_.size()))) {
            problem_ = Problem{{TRANSLATABLE("core", "A point is tied to a line that is not there.")}};
        } else {
            for (const EndOf parent : parentsOf(point.tie))
                found = std::max(found,
                                 level > deepestConstruction ? level : reach(parent, level + 1, visit) + 1);
        }
        if (found > deepestConstruction)
            problem_ =
                Problem{{TRANSLATABLE("core", "A construction can be at most %1 steps deep. Untie one of "
                                              "the points that this one depends on."),
                         {std::to_string(deepestConstruction)}}};
        if (!problem_)
            visit(end, first);
        return depth = found;
    }

    const Lines& lines_;
    std::vector<std::array<int, 2>> depths_;
    std::map<std::string, EndOf, std::less<>> firsts_;
    std::optional<Problem> problem_;
};

// For each end of each line, whether it moves when these do.
std::vector<std::array<bool, 2>> endsFollowing(const Lines& lines, const std::vector<EndOf>& ends) {
    std::vector<std::array<bool, 2>> moves(lines.size());
    std::set<std::string, std::less<>> names;
    for (const EndOf end : ends) {
        moves[end.line][end.end] = true;
        if (!pointOf(lines, end).name.empty())
            names.insert(pointOf(lines, end).name);
    }
    Walk(lines).all([&](EndOf end, EndOf /*first*/) {
        const LineEnd& point = pointOf(lines, end);
        if (names.contains(point.name) || std::ranges::any_of(parentsOf(point.tie), [&](EndOf parent) {
                return moves[parent.line][parent.end];
            }))
            moves[end.line][end.end] = true;
    });
    return moves;
}

} // namespace

TiedPlace placeOf(const Tie& tie, const Lines& lines) {
    if (std::ranges::any_of(parentsOf(tie),
                            [&](EndOf end) { return pointOf(lines, end).absence != Absence::None; }))
        return {{}, Absence::Parent};
    TiedPlace place = placeWithoutLimits(tie, lines);
    const int digits = std::max(place.point.x.digits(), place.point.y.digits());
    if (digits > mostExactDigits)
        return {{}, Absence::TooLong};
    if (digits >= 100 &&
        !(std::max(std::abs(place.point.x.value()), std::abs(place.point.y.value())) <= maxCoordinate))
        return {{}, Absence::TooFar};
    return place;
}

std::optional<Problem> settle(Lines& lines) {
    if (!hasDetails(lines))
        return std::nullopt;
    return Walk(lines).all([&](EndOf end, EndOf first) {
        Line& line = lines[end.line];
        if (end != first) {
            (end.end == 0 ? line.a : line.b) = endOf(lines[first.line], first.end);
            if (pointOf(lines, end) != pointOf(lines, first))
                changeDetail(line, [&](LineDetail& detail) { detail.ends[end.end] = pointOf(lines, first); });
            return;
        }
        const Tie& tie = pointOf(lines, end).tie;
        const TiedPlace place = tie.isFree() ? TiedPlace() : placeOf(tie, lines);
        if (!tie.isFree() && place.absence == Absence::None)
            placeEnd(line, end.end, place.point);
        if (pointOf(lines, end).absence != place.absence)
            changeDetail(line, [&](LineDetail& detail) { detail.ends[end.end].absence = place.absence; });
    });
}

bool follows(const Lines& lines, EndOf end, EndOf leader) {
    return endsFollowing(lines, {leader})[end.line][end.end];
}

std::vector<int> linesFollowing(const Lines& lines, const std::vector<EndOf>& ends) {
    const std::vector<std::array<bool, 2>> moves = endsFollowing(lines, ends);
    std::vector<int> following;
    for (int line = 0; line < std::ssize(lines); ++line) {
        if (moves[line][0] || moves[line][1])
            following.push_back(line);
    }
    return following;
}

} // namespace motionlab
