#pragma once

#include "core/math/fraction.h"
#include "core/math/line.h"

#include <array>
#include <set>

// What a line has besides two decimal points: exact ends, their names, and what they are tied to.
namespace motionlab {

// Where a point gets its place from. Lines are given by their indices.
struct Tie {
    enum class Kind : std::uint8_t { Free, Crossing, Midpoint, On, Parallel, Perpendicular };

    Kind kind = Kind::Free;
    int line = -1;
    // The second line of a crossing; or the one at which a parallel or perpendicular stops, if any.
    int other = -1;
    // The line from whose start a parallel or perpendicular sets out.
    int from = -1;
    // How far a point that slides has gone, in lengths of `line`.
    Fraction along;

    [[nodiscard]] bool isFree() const { return kind == Kind::Free; }
    [[nodiscard]] bool slides() const { return kind == Kind::On || (from >= 0 && other < 0); }
    bool operator==(const Tie&) const = default;
};

// Why a tied point does not exist at the moment.
enum class Absence : std::uint8_t { None, Parallel, Overlap, Miss, NoDirection, Parent, TooLong, TooFar };

struct LineEnd {
    // Ends of the same name are joined: they are one point.
    std::string name;
    Tie tie;
    // An absent end keeps the place where it last was.
    Absence absence = Absence::None;
    // Its place, if that is no short decimal. It counts only while the line's own point is still `rounded`.
    std::optional<ExactPoint> exact;
    Vec2 rounded;

    bool operator==(const LineEnd&) const = default;
};

// How a line is drawn, and what is written beside it.
enum class LineMark : std::uint8_t { Coordinates, Length, Angles, Equation, FirstHit, Dashed, GeneralForm };

struct LineDetail {
    std::array<LineEnd, 2> ends;
    std::set<LineMark> marks;
    // Its equation as it was typed. See typedEquation().
    std::string typed;
    // The line with which its verdict stays on show, or -1.
    int verdictWith = -1;

    bool operator==(const LineDetail&) const = default;
};

// One of the two points that are given for a line: 0 is `a`, and 1 is `b`.
struct EndOf {
    int line = 0;
    int end = 0;

    bool operator==(const EndOf&) const = default;
};

inline Vec2 endOf(const Line& line, int end) {
    return end == 0 ? line.a : line.b;
}

// Whether the line stops at that point.
inline bool hasEnd(const Line& line, int end) {
    return line.kind == LineKind::Segment || (line.kind == LineKind::Ray && end == 0);
}

const LineDetail& detailOf(const Line& line);
void setDetail(Line& line, LineDetail detail);
bool hasDetails(const Lines& lines);

template <typename Change>
void changeDetail(Line& line, const Change& change) {
    LineDetail detail = detailOf(line);
    change(detail);
    setDetail(line, std::move(detail));
}

// A real end, or a named point. The other points of rays and lines are only handles.
inline bool isVisibleEnd(const Line& line, int end) {
    return hasEnd(line, end) || !detailOf(line).ends[end].name.empty();
}
inline const LineEnd& pointOf(const Lines& lines, EndOf end) {
    return detailOf(lines[end.line]).ends[end.end];
}

// Null if the end is the decimals of its doubles.
const ExactPoint* fractionsOf(const Line& line, int end);
ExactPoint exactEnd(const Line& line, int end);
ExactPoint exactDirection(const Line& line);
void placeEnd(Line& line, int end, const ExactPoint& place);
bool isSamePlace(const Line& one, int oneEnd, const Line& other, int otherEnd);

inline bool hasFractions(const Line& line) {
    return line.detail && (fractionsOf(line, 0) || fractionsOf(line, 1));
}

inline bool isPoint(const Line& line) {
    return line.a == line.b && (!line.detail || isSamePlace(line, 0, line, 1));
}

// A segment whose ends are one named point, and so cannot be pulled apart.
inline bool isLonePoint(const Line& line) {
    return line.detail && !line.detail->ends[0].name.empty() &&
           line.detail->ends[0].name == line.detail->ends[1].name;
}
// Whether an end of it does not exist at the moment.
inline bool isAbsent(const Line& line) {
    return line.detail &&
           (line.detail->ends[0].absence != Absence::None || line.detail->ends[1].absence != Absence::None);
}

inline bool hasMark(const Line& line, LineMark mark) {
    return line.detail && line.detail->marks.contains(mark);
}

} // namespace motionlab
