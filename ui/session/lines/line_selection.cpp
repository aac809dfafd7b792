#include "ui/session/lines/line_selection.h"

#include "core/math/figure_edits.h"

#include <algorithm>
#include <utility>

namespace motionlab {

bool LineSelection::contains(int line) const {
    return std::binary_search(lines.begin(), lines.end(), line);
}

void LineSelection::select(std::vector<int> chosen, const Lines& all) {
    std::sort(chosen.begin(), chosen.end());
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    if (chosen != lines)
        ++stillRevision;
    lines = std::move(chosen);
    current = lines.empty() ? std::nullopt : std::optional(LinePart{lines.front()});
    if (lines.size() <= 2) {
        for (const int line : lines)
            bringIntoPair(line, all);
    }
}

void LineSelection::select(LinePart part, bool keepOthers, const Lines& all) {
    if (!contains(part.line) || (!keepOthers && lines.size() > 1)) {
        if (!keepOthers)
            lines.clear();
        lines.insert(std::lower_bound(lines.begin(), lines.end(), part.line), part.line);
        ++stillRevision;
    }
    current = part;
    // A corner is moved to see what the pair then does.
    if (part.which == LinePart::Which::Whole || joinedTo(all, part.end()).size() == 1)
        bringIntoPair(part.line, all);
}

void LineSelection::bringIntoPair(int line, const Lines& all) {
    if (pair[latestInPair] == line || isLonePoint(all[line]))
        return;
    latestInPair = 1 - latestInPair;
    if (std::exchange(pair[latestInPair], line) != line)
        ++stillRevision;
}

void LineSelection::mendPair(const Lines& all) {
    for (const int place : {1, 0}) {
        const auto suits = [&](int line) {
            return line >= 0 && line < std::ssize(all) && line != pair[1 - place] && !isLonePoint(all[line]);
        };
        int line = suits(pair[place]) ? pair[place] : suits(place) ? place : 0;
        while (line < std::ssize(all) && !suits(line))
            ++line;
        pair[place] = suits(line) ? line : -1;
    }
    if (pair[0] < 0 || pair[1] < 0) {
        pair = {std::max(pair[0], pair[1]), -1};
        latestInPair = 0;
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
