#pragma once

#include "core/math/intersection.h"

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace motionlab {

// Two lines that meet, by their indices; first < second.
struct Crossing {
    int first = 0;
    int second = 0;
    Intersection intersection;

    bool operator==(const Crossing&) const = default;
};

constexpr std::size_t maxCrossings = 5'000'000;

struct CrossingSearch {
    std::size_t limit = maxCrossings;
    // Called now and then with the share done, from 0 to 1. Returning false cancels the search.
    std::function<bool(double)> progress;
};

enum class SearchOutcome : std::uint8_t { Complete, TooMany, Cancelled };

template <typename Item>
struct SearchResult {
    using Outcome = SearchOutcome;

    // Ordered by `first`, then `second`. Unless complete, those found before the search stopped.
    std::vector<Item> found;
    Outcome outcome = Outcome::Complete;
};

using Crossings = SearchResult<Crossing>;
using MeetingPairs = SearchResult<std::pair<int, int>>;

// Every two lines that cross, touch or overlap.
Crossings findCrossings(std::span<const Line> lines, const CrossingSearch& search = {});

// Only their indices, in an eighth of the memory.
MeetingPairs findMeetingPairs(std::span<const Line> lines, const CrossingSearch& search = {});

// findCrossings() a slice at a time, for a caller with other things to do. The lines must outlive it.
class SlicedSearch {
public:
    SlicedSearch(std::span<const Line> lines, std::size_t limit);
    ~SlicedSearch();

    // The result, once there is one.
    std::optional<Crossings> advance();
    [[nodiscard]] double share() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

// Those of one line, in the same order.
std::vector<Crossing> crossingsOf(std::span<const Line> lines, int index);

// Brings a complete list up to date after the line at `index` has changed, as in a drag.
void updateCrossings(std::vector<Crossing>& crossings, std::span<const Line> lines, int index);

} // namespace motionlab
