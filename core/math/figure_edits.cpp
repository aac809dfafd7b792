#include "core/math/figure_edits.h"

#include "core/math/decimal.h"
#include "core/text/strings.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace motionlab {
namespace {

using Names = std::set<std::string, std::less<>>;

Names pointNames(const Lines& lines) {
    Names names;
    for (const Line& line : lines) {
        if (line.detail)
            names.insert({line.detail->ends[0].name, line.detail->ends[1].name});
    }
    return names;
}

// Hands out the names that are not taken, in order.
struct NameSupply {
    Names taken;
    int next = 0;

    std::string take() {
        constexpr int letters = 26;
        for (;; ++next) {
            std::string name(1, static_cast<char>('A' + next % letters));
            name += next < letters ? "" : std::to_string(next / letters);
            if (taken.insert(name).second)
                return name;
        }
    }
};

template <typename Change>
void changePoint(Lines& lines, EndOf end, const Change& change) {
    for (const EndOf joined : joinedTo(lines, end))
        changeDetail(lines[joined.line], [&](LineDetail& detail) { change(detail.ends[joined.end]); });
}

// `numberOf` gives a line's new index, or -1 if it has gone.
template <typename NumberOf>
void renumber(LineDetail& detail, const NumberOf& numberOf) {
    const auto follow = [&](int& line) { return line < 0 || (line = numberOf(line)) >= 0; };
    for (LineEnd& end : detail.ends) {
        if (!follow(end.tie.line) || !follow(end.tie.other) || !follow(end.tie.from))
            end.tie = {};
    }
    follow(detail.verdictWith);
}

} // namespace

std::vector<int> indicesUpTo(std::size_t count, std::size_t first) {
    std::vector<int> indices(count - first);
    std::iota(indices.begin(), indices.end(), static_cast<int>(first));
    return indices;
}

std::vector<EndOf> joinedTo(const Lines& lines, EndOf end) {
    const std::string& name = pointOf(lines, end).name;
    if (name.empty())
        return {end};
    std::vector<EndOf> joined;
    for (int line = 0; line < std::ssize(lines); ++line) {
        for (const int which : {0, 1}) {
            if (lines[line].detail && lines[line].detail->ends[which].name == name)
                joined.push_back({line, which});
        }
    }
    return joined;
}

std::optional<EndOf> pointNamed(const Lines& lines, std::string_view name) {
    for (int line = 0; line < std::ssize(lines) && !name.empty(); ++line) {
        for (const EndOf end : {EndOf{line, 0}, EndOf{line, 1}}) {
            if (pointOf(lines, end).name == name)
                return end;
        }
    }
    return std::nullopt;
}

std::vector<EndOf> pointsSpelledBy(const Lines& lines, std::string_view names) {
    constexpr std::size_t longest = 60;
    std::vector<EndOf> points;
    while (!names.empty()) {
        // The longest name that fits, as A1 comes before A.
        std::size_t cut = names.size() <= longest ? names.size() : 0;
        std::optional<EndOf> point;
        while (cut > 0 && !(point = pointNamed(lines, names.substr(0, cut))))
            --cut;
        if (!point || std::ranges::count(points, *point) > 0)
            return {};
        points.push_back(*point);
        names = trimmed(names.substr(cut));
    }
    return points;
}

std::string freePointName(const Lines& lines) {
    return NameSupply{pointNames(lines)}.take();
}

Fraction alongFor(const Tie& tie, const Lines& lines, const ExactPoint& place, double fine) {
    ExactPoint direction = exactDirection(lines[tie.line]);
    if (tie.kind == Tie::Kind::Perpendicular)
        direction = {-direction.y, direction.x};
    const Fraction square = dot(direction, direction);
    if (square.sign() == 0)
        return tie.along;
    const ExactPoint gap = place - exactEnd(lines[tie.from >= 0 ? tie.from : tie.line], 0);
    const Fraction along = dot(gap, direction) / square;
    const double places = std::ceil(std::log10(length(direction.value()) / fine));
    if (cross(gap, direction).sign() == 0 || !(std::abs(places) < 20))
        return along;
    // Short numbers keep everything that is built on the point short.
    const Fraction scale(std::pow(10, std::max(places, 0.0)));
    return (along * scale + Fraction(0.5 * along.sign())).wholePart() / scale;
}

void movePoint(Lines& lines, EndOf end, const ExactPoint& place, double fine) {
    Tie tie = pointOf(lines, end).tie;
    if (tie.slides()) {
        tie.along = alongFor(tie, lines, place, fine);
        // A parallel or perpendicular needs two different points.
        if (tie.kind == Tie::Kind::On || tie.along.sign() != 0)
            tiePoint(lines, end, tie);
    } else if (tie.isFree()) {
        for (const EndOf joined : joinedTo(lines, end))
            placeEnd(lines[joined.line], joined.end, place);
    }
}

void moveLines(Lines& lines, std::span<const int> which, const ExactPoint& offset) {
    std::vector<bool> chosen(lines.size());
    Names names;
    for (const int index : which) {
        chosen[index] = true;
        names.insert({pointOf(lines, {index, 0}).name, pointOf(lines, {index, 1}).name});
    }
    names.erase("");
    const Vec2 decimals = offset.value();
    const bool isDecimal = std::isfinite(decimals.x + decimals.y) && ExactPoint::of(decimals) == offset;
    for (int index = 0; index < std::ssize(lines); ++index) {
        // A table's lines stay plain, however many digits the sum would have.
        if (Line& line = lines[index]; chosen[index] && !line.detail && isDecimal) {
            line.a = addDecimals(line.a, decimals);
            line.b = addDecimals(line.b, decimals);
            continue;
        }
        for (int end = 0; end < 2 && (chosen[index] || lines[index].detail); ++end) {
            const LineEnd& point = pointOf(lines, {index, end});
            if (point.tie.isFree() && (chosen[index] || names.contains(point.name)))
                placeEnd(lines[index], end, exactEnd(lines[index], end) + offset);
        }
    }
}

void tiePoint(Lines& lines, EndOf end, const Tie& tie) {
    changePoint(lines, end, [&](LineEnd& point) { point.tie = tie; });
}

void namePoint(Lines& lines, EndOf end, const std::string& name) {
    changePoint(lines, end, [&](LineEnd& point) { point.name = name; });
}

void joinPoints(Lines& lines, EndOf end, EndOf to) {
    if (pointOf(lines, to).name.empty())
        namePoint(lines, to, freePointName(lines));
    const LineEnd target = pointOf(lines, to);
    const Vec2 place = endOf(lines[to.line], to.end);
    for (const EndOf joined : joinedTo(lines, end))
        (joined.end == 0 ? lines[joined.line].a : lines[joined.line].b) = place;
    changePoint(lines, end, [&](LineEnd& point) { point = target; });
}

void separateEnd(Lines& lines, EndOf end) {
    changeDetail(lines[end.line], [&](LineDetail& detail) {
        detail.ends[end.end].name = freePointName(lines);
        detail.ends[end.end].tie = {};
    });
}

void alignLine(Lines& lines, int line, Tie::Kind kind, int base) {
    const Vec2 own = lines[line].b - lines[line].a;
    const Vec2 given = lines[base].b - lines[base].a;
    const Vec2 direction = kind == Tie::Kind::Perpendicular ? perpendicular(given) : given;
    // It stays about as long as it was.
    const double along = std::max(1.0, std::round(10 * length(own) / length(direction))) / 10;
    tiePoint(lines, {line, 1},
             {kind, base, -1, line,
              Fraction(!std::isfinite(along)     ? 1
                       : dot(own, direction) < 0 ? -along
                                                 : along)});
}

Lines linesApart(const Lines& lines, std::span<const int> which) {
    const auto numberOf = [&](int line) {
        const auto found = std::ranges::lower_bound(which, line);
        return found != which.end() && *found == line ? static_cast<int>(found - which.begin()) : -1;
    };
    Lines apart;
    apart.reserve(which.size());
    for (const int index : which) {
        if (Line& line = apart.emplace_back(lines[index]); line.detail)
            changeDetail(line, [&](LineDetail& detail) { renumber(detail, numberOf); });
    }
    return apart;
}

void appendFigure(Lines& lines, Lines added) {
    const auto first = static_cast<int>(lines.size());
    const Names taken = pointNames(lines);
    NameSupply supply{pointNames(added)};
    supply.taken.insert(taken.begin(), taken.end());
    std::map<std::string, std::string, std::less<>> newNames{{"", ""}};
    for (Line& line : added) {
        changeDetail(line, [&](LineDetail& detail) {
            renumber(detail, [first](int index) { return first + index; });
            for (LineEnd& end : detail.ends) {
                if (!newNames.contains(end.name))
                    newNames[end.name] = taken.contains(end.name) ? supply.take() : end.name;
                end.name = newNames[end.name];
            }
        });
        lines.push_back(std::move(line));
    }
}

void nameEnds(Lines& lines, std::size_t first) {
    NameSupply supply{pointNames(lines)};
    std::vector<EndOf> named;
    for (auto index = static_cast<int>(first); index < std::ssize(lines); ++index) {
        Line& line = lines[index];
        for (int end = 0; end < 2 && hasEnd(line, end); ++end) {
            if (!detailOf(line).ends[end].name.empty())
                continue;
            const auto twin = std::ranges::find_if(
                named, [&](EndOf other) { return isSamePlace(lines[other.line], other.end, line, end); });
            namePoint(lines, {index, end},
                      twin == named.end() ? supply.take() : std::string(pointOf(lines, *twin).name));
            named.push_back({index, end});
        }
    }
}

} // namespace motionlab
