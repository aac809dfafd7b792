#include "ui/widgets/code/relevance.h"

#include "ui/paint/text/highlighter.h"

#include <QRegularExpression>

namespace motionlab {
namespace {

struct LineRange {
    int first = 0;
    int last = 0;
    bool isOutermost = true;
};

std::vector<LineRange> bracedBlocks(const QStringList& lines) {
    std::vector<LineRange> blocks;
    std::vector<int> open;
    bool inComment = false;
    for (int line = 0; line < lines.size(); ++line) {
        for (const rule::HighlightSpan& span : spansOf(lines[line], inComment)) {
            if (span.text == "{") {
                open.push_back(line);
            } else if (span.text == "}" && !open.empty()) {
                blocks.push_back({open.back(), line, open.size() == 1});
                open.pop_back();
            }
        }
    }
    return blocks;
}

LineRange paragraphOf(const QStringList& lines, int line) {
    LineRange range{line, line};
    while (range.first > 0 && !lines[range.first - 1].trimmed().isEmpty())
        --range.first;
    while (range.last + 1 < lines.size() && !lines[range.last + 1].trimmed().isEmpty())
        ++range.last;
    return range;
}

} // namespace

std::vector<Relevance> relevanceOf(const QStringList& lines, const std::set<int>& discussed) {
    std::vector relevance(lines.size(), Relevance::Other);
    const auto raise = [&relevance](const LineRange& range, Relevance to) {
        for (int line = range.first; line <= range.last; ++line)
            relevance[line] = std::min(relevance[line], to);
    };
    for (const LineRange& block : bracedBlocks(lines)) {
        if (discussed.lower_bound(block.first) == discussed.upper_bound(block.last))
            continue;
        raise(block, Relevance::Nearby);
        for (const int end : {block.first, block.last})
            raise({end, end}, Relevance::Enclosing);
    }
    for (const int line : discussed) {
        if (relevance[line] == Relevance::Other)
            raise(paragraphOf(lines, line), Relevance::Nearby);
        relevance[line] = Relevance::Discussed;
    }
    return relevance;
}

std::vector<bool> linesToShow(const std::vector<Relevance>& relevance, Relevance least, int spareRows) {
    std::vector<bool> shown;
    std::vector<LineRange> stretches;
    for (int line = 0; line < std::ssize(relevance); ++line) {
        shown.push_back(relevance[line] <= least);
        if (shown.back() || relevance[line] == Relevance::Other || least == Relevance::Discussed)
            continue;
        if (stretches.empty() || stretches.back().last + 1 < line)
            stretches.push_back({line});
        stretches.back().last = line;
    }
    // A function's own lines come before the declarations above it.
    const auto firstBlock = std::ranges::find(relevance, Relevance::Enclosing) - relevance.begin();
    std::ranges::stable_sort(stretches, {}, [firstBlock](const LineRange& range) {
        return std::pair(range.first < firstBlock, range.last - range.first);
    });
    for (const LineRange& range : stretches) {
        spareRows -= range.last - range.first + 1;
        if (spareRows >= 0)
            std::fill(shown.begin() + range.first, shown.begin() + range.last + 1, true);
    }
    return shown;
}

std::set<int> frameFunctionIn(const QStringList& lines) {
    static const QRegularExpression head(R"(^(function|void)\s+(frame|draw)\b)");
    std::set<int> found;
    for (const LineRange& block : bracedBlocks(lines)) {
        if (block.isOutermost && lines[block.first].contains(head)) {
            for (int line = block.first; line <= block.last; ++line)
                found.insert(line);
        }
    }
    return found;
}

} // namespace motionlab
