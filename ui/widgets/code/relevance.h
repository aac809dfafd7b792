#pragma once

#include <QStringList>

#include <cstdint>
#include <set>
#include <vector>

namespace motionlab {

// How much a line has to do with the step. As many of these are shown as fit, and the rest are folded.
enum class Relevance : std::uint8_t {
    Discussed,
    // The first and last line of each block that a discussed line is in.
    Enclosing,
    // The rest of its function or paragraph.
    Nearby,
    Other
};

// Lines are counted from 0.
std::vector<Relevance> relevanceOf(const QStringList& lines, const std::set<int>& discussed);

// Those that are at least so relevant, and as many nearby as `spareRows` hold, the shortest stretch first.
std::vector<bool> linesToShow(const std::vector<Relevance>& relevance, Relevance least, int spareRows);

// The lines of the function that runs in each frame.
std::set<int> frameFunctionIn(const QStringList& lines);

} // namespace motionlab
