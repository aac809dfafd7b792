#include "ui/session/lines/line_selection.h"

#include <algorithm>
#include <utility>

namespace motionlab {

bool LineSelection::contains(int line) const {
    return std::binary_search(lines.begin(), lines.end(), line);
}

void LineSelection::select(std::vector<int> chosen) {
    std::sort(chosen.begin(), chosen.end());
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    if (chosen != lines)
        ++stillRevision;
    lines = std::move(chosen);
    current = lines.empty() ? std::nullopt : std::optional(LinePart{lines.front()});
    if (lines.size() <= 2) {
        for (const int line : lines)
            bringIntoPair(line);
    }
}

void LineSelection::select(LinePart part, bool keepOthers) {
    if (!contains(part.line) || (!keepOthers && lines.size() > 1)) {
        if (!keepOthers)
            lines.clear();
        lines.insert(std::lower_bound(lines.begin(), lines.end(), part.line), part.line);
        ++stillRevision;
    }
    current = part;
    bringIntoPair(part.line);
}

void LineSelection::bringIntoPair(int line) {
    if (pair[latestInPair] == line)
        return;
    latestInPair = 1 - latestInPair;
    if (std::exchange(pair[latestInPair], line) != line)
        ++stillRevision;
}

void LineSelection::mendPair(std::size_t lineCount) {
    const int count = static_cast<int>(lineCount);
    if (count < 2) {
        pair = {count - 1, -1};
        latestInPair = 0;
        return;
    }
    for (const int place : {1, 0}) {
        if (pair[place] < 0 || pair[place] >= count || pair[0] == pair[1])
            pair[place] = pair[1 - place] == place ? 1 - place : place;
    }
}

void LineSelection::follow(const LinePatch& patch, std::size_t countBefore) {
    if (!patch.keepsNumbers(countBefore)) {
        lines.clear();
        current.reset();
        for (int& member : pair) {
            const auto upTo = std::partition_point(patch.removed.begin(), patch.removed.end(),
                                                   [&](const auto& row) { return row.index <= member; });
            const bool gone = upTo != patch.removed.begin() && std::prev(upTo)->index == member;
            member = gone ? -1 : member - static_cast<int>(upTo - patch.removed.begin());
        }
        ++stillRevision;
    } else if (std::ranges::any_of(patch.inserted, [&](const auto& row) {
                   return !contains(row.index) && !isInPair(row.index);
               })) {
        ++stillRevision;
    }
}

} // namespace motionlab
