#pragma once

#include "core/math/line_detail.h"

#include <span>

// Changes to lines whose ends may be joined and tied. Call settle() after them.
namespace motionlab {

// From `first` to one less than `count`.
std::vector<int> indicesUpTo(std::size_t count, std::size_t first = 0);

// This end and all that are joined to it.
std::vector<EndOf> joinedTo(const Lines& lines, EndOf end);
std::optional<EndOf> pointNamed(const Lines& lines, std::string_view name);
// The points whose names make up "AB" or "ABC", if there are any such.
std::vector<EndOf> pointsSpelledBy(const Lines& lines, std::string_view names);
// The first of A to Z, A1 to Z1 and so on that no end has.
std::string freePointName(const Lines& lines);

// How far along the tie's line the point nearest to `place` is: exactly if that is the place itself, and
// otherwise to within `fine` on the plane.
Fraction alongFor(const Tie& tie, const Lines& lines, const ExactPoint& place, double fine);

// A free point goes there, and one that slides goes as near as it can. Others stay.
void movePoint(Lines& lines, EndOf end, const ExactPoint& place, double fine);
// Moves the free points of these lines.
void moveLines(Lines& lines, std::span<const int> which, const ExactPoint& offset);
// A free tie leaves the point where it is.
void tiePoint(Lines& lines, EndOf end, const Tie& tie);
void namePoint(Lines& lines, EndOf end, const std::string& name);
// The point at `end` becomes the one at `to`.
void joinPoints(Lines& lines, EndOf end, EndOf to);
// The end becomes a free point of its own.
void separateEnd(Lines& lines, EndOf end);
// Turns the line about its start, and keeps it parallel or perpendicular to `base`.
void alignLine(Lines& lines, int line, Tie::Kind kind, int base);

// These lines, in ascending order, by themselves. Points that were tied to others become free.
Lines linesApart(const Lines& lines, std::span<const int> which);
// Adds a figure, whose points get other names where theirs are taken.
void appendFigure(Lines& lines, Lines added);
// Names the unnamed ends of segments and rays from `first` on, and joins those that are in one place.
void nameEnds(Lines& lines, std::size_t first = 0);

} // namespace motionlab
