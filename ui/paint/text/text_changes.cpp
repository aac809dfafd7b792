#include "ui/paint/text/text_changes.h"

#include <algorithm>

namespace motionlab {
namespace {

// Past this many pairs of differing lines, only the common start and end are matched.
constexpr std::size_t mostLinePairs = 250'000;

struct CommonEnds {
    int start = 0;
    int end = 0;
};

template <typename Sequence>
CommonEnds commonEnds(const Sequence& one, const Sequence& other) {
    const auto shorter = std::min(one.size(), other.size());
    CommonEnds common;
    while (common.start < shorter && one[common.start] == other[common.start])
        ++common.start;
    while (common.start + common.end < shorter &&
           one[one.size() - 1 - common.end] == other[other.size() - 1 - common.end])
        ++common.end;
    return common;
}

QStringList trimmedLines(const QString& text) {
    QStringList lines = text.split('\n');
    for (QString& line : lines)
        line = line.trimmed();
    return lines;
}

} // namespace

TextEdit smallestEdit(const QString& before, const QString& after) {
    CommonEnds common = commonEnds(before, after);
    if (common.start > 0 && before[common.start - 1].isHighSurrogate())
        --common.start;
    if (common.end > 0 && before[before.size() - common.end].isLowSurrogate())
        --common.end;
    return {common.start, static_cast<int>(before.size()) - common.start - common.end,
            after.mid(common.start, after.size() - common.start - common.end)};
}

std::vector<std::optional<int>> matchLines(const QString& before, const QString& after) {
    const QStringList old = trimmedLines(before);
    const QStringList now = trimmedLines(after);
    const CommonEnds common = commonEnds(old, now);
    std::vector<std::optional<int>> matches(now.size());
    for (int line = 0; line < common.start; ++line)
        matches[line] = line;
    for (int back = 1; back <= common.end; ++back)
        matches[now.size() - back] = static_cast<int>(old.size()) - back;

    const std::size_t rows = old.size() - common.start - common.end;
    const std::size_t columns = now.size() - common.start - common.end;
    if (rows * columns > mostLinePairs)
        return matches;
    // The longest common subsequence of what lies between.
    const auto same = [&](std::size_t row, std::size_t column) {
        return old[common.start + static_cast<int>(row)] == now[common.start + static_cast<int>(column)];
    };
    std::vector<std::vector<int>> longest(rows + 1, std::vector<int>(columns + 1));
    for (std::size_t row = rows; row-- > 0;) {
        for (std::size_t column = columns; column-- > 0;) {
            longest[row][column] = same(row, column)
                                       ? longest[row + 1][column + 1] + 1
                                       : std::max(longest[row + 1][column], longest[row][column + 1]);
        }
    }
    for (std::size_t row = 0, column = 0; row < rows && column < columns;) {
        if (same(row, column))
            matches[common.start + column++] = common.start + static_cast<int>(row++);
        else if (longest[row + 1][column] >= longest[row][column + 1])
            ++row;
        else
            ++column;
    }
    return matches;
}

std::set<int> movedLines(const std::set<int>& lines, const QString& before, const QString& after) {
    const std::vector<std::optional<int>> matches = matchLines(before, after);
    std::set<int> moved;
    // An unmatched line is taken for a new wording of the old line at its place, unless that one lives on.
    int oldLine = 0;
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const bool reworded =
            !matches[index] && std::find(matches.begin(), matches.end(), oldLine) == matches.end();
        if (!matches[index] && !reworded)
            continue;
        oldLine = matches[index].value_or(oldLine) + 1;
        if (lines.contains(oldLine))
            moved.insert(static_cast<int>(index) + 1);
    }
    return moved;
}

} // namespace motionlab
