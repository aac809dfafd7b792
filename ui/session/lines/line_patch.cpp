#include "ui/session/lines/line_patch.h"

#include <algorithm>

namespace motionlab {
namespace {

Lines exchangeRows(const Lines& lines, const std::vector<LinePatch::Row>& out,
                   const std::vector<LinePatch::Row>& in) {
    Lines result;
    const std::size_t count = lines.size() - out.size() + in.size();
    result.reserve(count);
    auto nextOut = out.begin();
    auto nextIn = in.begin();
    int source = 0;
    while (result.size() < count) {
        if (nextIn != in.end() && nextIn->index == std::ssize(result)) {
            result.push_back((nextIn++)->line);
        } else if (nextOut != out.end() && nextOut->index == source) {
            ++nextOut;
            ++source;
        } else {
            result.push_back(lines[source++]);
        }
    }
    return result;
}

} // namespace

LinePatch LinePatch::between(const Lines& before, const Lines& after) {
    LinePatch patch;
    int old = 0;
    int now = 0;
    // A line that differs was deleted or inserted while the rests are of unequal length, and else changed.
    while (old < std::ssize(before) || now < std::ssize(after)) {
        const auto oldRest = std::ssize(before) - old;
        const auto newRest = std::ssize(after) - now;
        if (oldRest > 0 && newRest > 0 && before[old] == after[now]) {
            ++old;
            ++now;
            continue;
        }
        if (oldRest >= newRest) {
            patch.removed.push_back({old, before[old]});
            ++old;
        }
        if (newRest >= oldRest) {
            patch.inserted.push_back({now, after[now]});
            ++now;
        }
    }
    return patch;
}

bool LinePatch::keepsNumbers(std::size_t countBefore) const {
    if (removed.size() > inserted.size())
        return false;
    const auto [rest, added] = std::mismatch(removed.begin(), removed.end(), inserted.begin(),
                                             [](const Row& a, const Row& b) { return a.index == b.index; });
    return rest == removed.end() &&
           (added == inserted.end() || static_cast<std::size_t>(added->index) >= countBefore);
}

Lines LinePatch::applied(const Lines& before) const {
    return exchangeRows(before, removed, inserted);
}

Lines LinePatch::reverted(const Lines& after) const {
    return exchangeRows(after, inserted, removed);
}

} // namespace motionlab
