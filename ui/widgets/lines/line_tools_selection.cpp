#include "ui/widgets/lines/line_tools.h"

#include <algorithm>
#include <numeric>

namespace motionlab {

bool LineTools::isSelected(int line) const {
    return std::binary_search(selection_.begin(), selection_.end(), line);
}

Lines LineTools::selectedLines() const {
    Lines chosen;
    for (const int index : selection_)
        chosen.push_back(lines()[index]);
    return chosen;
}

void LineTools::select(std::vector<int> lines) {
    std::sort(lines.begin(), lines.end());
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    if (lines != selection_)
        ++stillRevision_;
    selection_ = std::move(lines);
    current_ = selection_.empty() ? std::nullopt : std::optional(LinePart{selection_.front()});
    if (selection_.size() <= 2) {
        for (const int line : selection_)
            bringIntoPair(line);
    }
    emit changed();
}

void LineTools::select(LinePart part, bool keepOthers) {
    if (!isSelected(part.line) || (!keepOthers && selection_.size() > 1)) {
        if (!keepOthers)
            selection_.clear();
        selection_.insert(std::lower_bound(selection_.begin(), selection_.end(), part.line), part.line);
        ++stillRevision_;
    }
    current_ = part;
    bringIntoPair(part.line);
    emit changed();
}

void LineTools::selectFrom(std::size_t first) {
    std::vector<int> indices(lines().size() - first);
    std::iota(indices.begin(), indices.end(), static_cast<int>(first));
    select(std::move(indices));
}

void LineTools::bringIntoPair(int line) {
    if (pair_[latestInPair_] == line)
        return;
    latestInPair_ = 1 - latestInPair_;
    if (std::exchange(pair_[latestInPair_], line) != line)
        ++stillRevision_;
}

void LineTools::choosePair(int first, int second) {
    pair_ = {first, second};
    mendPair();
    ++stillRevision_;
    emit changed();
}

// Fills the pair with two different lines that exist, as far as there are any.
void LineTools::mendPair() {
    const int count = static_cast<int>(lines().size());
    if (count < 2) {
        pair_ = {count - 1, -1};
        latestInPair_ = 0;
        return;
    }
    for (const int place : {1, 0}) {
        if (pair_[place] < 0 || pair_[place] >= count || pair_[0] == pair_[1])
            pair_[place] = pair_[1 - place] == place ? 1 - place : place;
    }
}

} // namespace motionlab
